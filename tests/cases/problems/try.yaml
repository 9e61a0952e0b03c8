notation: algebraic
exercises: [{fen: kbK5/pp6/1P6/8/8/8/8/R7 w, goal: mate in 2, solution: "1. Ra6! (1. Ra5? a6) bxa6 2. b7#"}]
