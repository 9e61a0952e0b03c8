template: classroom
exercises: [{fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 20, goal: mate in 1, answer: Not 20. Rd7 h6.}]
