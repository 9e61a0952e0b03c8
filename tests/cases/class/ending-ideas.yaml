notation: algebraic
exercises:
  - {fen: 8/8/1KP5/3r4/8/8/8/k7 w, goal: win}
  - {fen: 8/5P1k/5K2/8/8/8/8/8 w, goal: win, unique: false}
