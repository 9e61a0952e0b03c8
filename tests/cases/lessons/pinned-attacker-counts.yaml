notation: algebraic
exercises: [{white: Kf1 Nf3, black: Kh8 Rf8 Pe5, goal: attackers of e5}]
