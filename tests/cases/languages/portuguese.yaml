language: pt
exercises: [{moves: f3 e5 g4 Qh4, goal: is checkmate}]
