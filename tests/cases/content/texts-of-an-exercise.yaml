exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1, title: The corridor, caption: From a club game., hint: Look far., answer: No air., difficulty: 2, rating: 1234}]
