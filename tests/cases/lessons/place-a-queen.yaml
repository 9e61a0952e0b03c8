notation: algebraic
exercises: [{white: Kg6, black: Kh8, goal: place a queen to mate}]
