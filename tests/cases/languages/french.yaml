language: fr
exercises: [{fen: kbK5/pp6/1P6/8/8/8/8/R7 w, goal: mate in 2, caption: 'Un "petit" problème.'}]
