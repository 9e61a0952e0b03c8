notation: algebraic
exercises: [{fen: r5bk/7p/8/8/8/8/6PP/3Q3K w, goal: s#1}]
