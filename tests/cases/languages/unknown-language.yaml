language: sv
exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1}]
