defaults: {goal: mate in 1, caption: Look twice.}
exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w}, {moves: f3 e5 g4, caption: ""}]
