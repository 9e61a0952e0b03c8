notation: algebraic
exercises:
  - {fen: 3qk3/8/8/8/8/8/5PPP/R3R1K1 b, question: 'Whose move is it?', answer: 'Black, who is in check.'}
  - {fen: 6k1/8/8/8/8/8/5PPP/R5K1 w, question: 'Which piece stands on a1?', answer: A Rook}
  - {fen: 6rk/5pp1/7p/8/8/8/1B1Q1PPP/6K1 w, question: Use the pin., goal: mate in 1}
  - {fen: 6k1/5ppp/8/8/8/8/5PPP/R5K1 w, question: Give check., goal: mate in 1}
  - {moves: e4 e5 Nf3 d6 d4 Nc6, question: Find the pin., solution: Bb5}
  - {white: Ra1 Rf1, black: Qd8, question: Attack the queen., solution: Rad1}
  - {white: Ra1, black: Ke8, question: Give check., solution: '1. Ra8+! {From afar.}'}
  - {fen: 6k1/8/8/8/8/8/5PPP/R5K1 w, question: 'How many checks?', answer: '5'}
  - {fen: 4k3/8/8/8/8/8/P7/4R1K1 w, goal: give check}
  - {fen: 4k3/pp2nppp/8/3B4/q7/2N5/5PPP/4R1K1 w, goal: pin, solution: Nxa4}
  - {fen: r3k3/pp3ppp/8/1N6/7b/6P1/PP3P1P/6K1 w, goal: fork, choices: [Nc7+, gxh4]}
  - {fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w, goal: win, solution: Ne7+}
  - {white: Rd4, black: Nd7 Bb4 Pa5 Pg4, goal: free piece}
