language: it
template: classroom
exercises: [{moves: f3 e5 g4, goal: mate in 1}]
