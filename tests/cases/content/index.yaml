content:
  - exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1, themes: [back rank]}]
  - game: {white: Richard Réti, black: "Tartakower, Savielly", opening: Caro-Kann Defense, moves: e4 c6}
  - index: true
