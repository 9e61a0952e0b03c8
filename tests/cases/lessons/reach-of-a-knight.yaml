notation: algebraic
exercises: [{white: Nb1 Pd2, black: Pc3, goal: reach of b1}]
