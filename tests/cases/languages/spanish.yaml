language: es
input-language: es
exercises: [{fen: kbK5/pp6/1P6/8/8/8/8/R7 w, goal: mate in 2, solution: 1. Ta6 Ac7 2. Txa7#}]
