answers: none
content: [exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1, themes: [back rank]}], game: {players: Alder - Birch, moves: e4}, index: true]
