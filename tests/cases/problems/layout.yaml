style: {exercises: {layout: problem}}
exercises: [{fen: kbK5/pp6/1P6/8/8/8/8/R7 w, goal: "#2", source: Paul Morphy}]
