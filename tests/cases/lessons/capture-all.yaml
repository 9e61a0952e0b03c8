notation: algebraic
exercises: [{white: Ra1, black: Pa5 Pe5 Pe7, goal: capture all with a1}]
