notation: algebraic
exercises: [{white: Kh1 Pg2 Ba4 Ne3, black: Kg8 Rd1, goal: escape check}]
