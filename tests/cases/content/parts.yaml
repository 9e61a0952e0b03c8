notation: algebraic
exercises:
  - id: rank
    fen: 6k1/5ppp/8/8/8/2n5/5PPP/R5K1 w
    parts: [{goal: undefended black, points: 1}, {goal: mate in 1, question: How does White finish the game?, points: 2}]
