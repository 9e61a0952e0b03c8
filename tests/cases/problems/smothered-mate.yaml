notation: algebraic
exercises: [{fen: 5r1k/6pp/7N/3Q4/8/8/8/6K1 w, goal: mate in 2, themes: [smothered mate, sacrifice], explain: true}]
