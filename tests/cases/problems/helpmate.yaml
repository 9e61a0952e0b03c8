notation: algebraic
exercises: [{fen: 4nK2/3k1P2/3pN3/3P4/8/8/8/8, goal: h#2}]
