notation: algebraic
content:
  - game: {moves: "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) d6) 2. Nf3"}
