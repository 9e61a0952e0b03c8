notation: algebraic
exercises: [{white: Ke1 Re2, black: Ke8 Re5, goal: reach of e2}]
