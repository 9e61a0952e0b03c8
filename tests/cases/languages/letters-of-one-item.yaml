notation: algebraic
exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1, solution: Ta8#, input-language: de}, {moves: f3 e5 g4, goal: mate in 1, solution: Qh4#}]
