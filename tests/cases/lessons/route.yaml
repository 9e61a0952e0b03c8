notation: algebraic
exercises: [{white: Ra1 Pa4, goal: route from a1 to h8}]
