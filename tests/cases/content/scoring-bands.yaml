scoring: {4-5: Excellent, 2-3: Good, 0-1: Try again}
exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1, points: 2}, {moves: f3 e5 g4, goal: mate in 1, points: 3}]
