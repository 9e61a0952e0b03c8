title: Two Lessons
template: classroom
notation: algebraic
content:
  - chapter: The Rook
  - text: The Rook moves in straight lines.
  - figure: {white: Rd4, legal: false, caption: Rook in the middle.}
  - exercises:
      - {white: Ra1, goal: reach of a1, lines: 3}
      - {white: Rc2, goal: reach of c2, lines: 3}
  - chapter: The Bishop
  - text: The Bishop moves along diagonals.
  - figure: {white: Bd4, legal: false, caption: Bishop in the middle.}
  - exercises:
      - {white: Ba1, goal: reach of a1, lines: 3}
      - {white: Bc2, goal: reach of c2, lines: 3}
