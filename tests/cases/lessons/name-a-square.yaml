notation: algebraic
exercises: [{goal: name of c6}]
