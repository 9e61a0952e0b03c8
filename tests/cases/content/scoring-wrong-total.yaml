scoring: {2-10: Excellent, 0-1: Try again}
exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1, points: 3}]
