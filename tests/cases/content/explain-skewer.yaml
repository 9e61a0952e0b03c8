notation: algebraic
explain: true
exercises:
  - {fen: 8/3k3q/6p1/8/8/8/5PP1/R5K1 w, solution: Ra7+ Ke6 Rxh7}
  - {fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1, explain: false}
