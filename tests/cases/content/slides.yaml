template: slides
content: [figure: {moves: e4, caption: A first step.}, exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1}]]
