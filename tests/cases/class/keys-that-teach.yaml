notation: algebraic
explain: true
exercises:
  - {fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w, goal: fork}
  - {fen: 4k3/pp3ppp/8/4q3/8/8/PP1B1PPP/3R2K1 w, goal: pin, solution: Re1}
  - {fen: 8/3k3r/8/8/8/6P1/5PK1/R7 w, goal: skewer}
  - {fen: 6k1/5ppp/3q4/8/8/3B3P/5PP1/3R2K1 w, goal: discovered attack}
  - {fen: 6k1/3n1pp1/7p/p7/1b1R4/7P/5PP1/6K1 w, goal: fork, solution: Rxd7}
  - {fen: 6k1/3n1pp1/7p/p7/1b1R4/7P/5PP1/6K1 w, goal: win material, choices: [Rxd7, Rxb4, Re4]}
  - {fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w, goal: win, solution: Ne7+ Kf8 Nxc6}
  - {fen: 7k/5K2/8/6Q1/8/8/8/8 w, goal: mate in 1, choices: [Qg7, Qg6, Qe5, Qa5]}
  - {fen: 6rk/5pp1/7p/8/8/8/1B1Q1PPP/6K1 w, goal: mate in 1, choices: [Qxh6, Bxg7]}
  - {fen: r5k1/5ppp/8/8/8/8/5PPP/6K1 b, question: Finish the game., goal: mate in 1}
  - {fen: 6k1/5ppp/8/8/8/2n5/5PPP/R5K1 b, question: Which piece is loose?, answer: The Knight}
