notation: algebraic
exercises: [{white: Kg1 Pg2 Na4, black: Kg8 Pg7 Bd6, goal: undefended}]
