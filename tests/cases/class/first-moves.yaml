template: classroom
exercises:
  - {white: Nb1, black: Pb4, goal: safe squares of b1}
  - {white: Rb1, black: Nf6 Pa7, goal: attack f6}
  - {white: Nf3, black: Rb8, goal: attack the knight, solution: 1...Rf8}
  - {white: Nd4 Pc2 Pe3 Bf1, black: Rd8, goal: protect f1}
  - {white: Nd4 Pc2 Pe2 Bh2, black: Rd8, goal: protect d4, choices: [c3, e4]}
  - {white: Nd4 Bh4 Pc2 Rh5 Pe4, black: Rd8, goal: save d4}
  - {white: Ra1 Nc3, black: Ke8 Bb7, goal: give check}
  - {white: Ra1, black: Ke8 Bb7, goal: give a safe check, choices: [Ra8+, Re1+, Rb1]}
  - {white: Ra1 Ne4, black: Ke8, question: Give check with the Knight.}
  - {white: Rd4, black: Pd7 Nb4, goal: all captures}
  - {white: Na1, question: How many squares can the Knight reach?}
  - {white: Rd4, black: Pd7 Nb4, question: How many captures does White have?, solution: 2}
  - {white: Na1, goal: reach of a1, question: How many jumps has our horse?, solution: 2}
  - {white: Rb1, black: Nf6 Pa7, goal: attack f6, solution: Rb6}
  - {white: Rd4, black: Pd7 Nb4, goal: how many captures, solution: 3}
  - {fen: 8/8/5n2/8/8/8/8/1R6 b, goal: attack f6}
