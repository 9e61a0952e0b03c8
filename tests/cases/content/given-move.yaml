notation: algebraic
exercises: [{moves: f3 e5, given: g4, goal: mate in 1}]
