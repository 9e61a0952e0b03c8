notation: algebraic
exercises: [{fen: 4k3/8/5n2/3pP3/8/8/8/4K3 w - d6, goal: all captures}]
