notation: algebraic
exercises: [{white: Pe4 Pd3 Bb1 Re1, goal: defenders of e4}]
