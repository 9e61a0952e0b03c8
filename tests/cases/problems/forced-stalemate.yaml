notation: algebraic
exercises: [{fen: 7k/7p/7P/8/8/8/2q3R1/K7 w, goal: stalemate, solution: Rg8+ Kxg8}]
