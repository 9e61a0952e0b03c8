title: First Steps in Chess
subtitle: Six lessons, from the moves of the pieces to mate in one
template: beginners
defaults: {size: 60mm}
content:
  - chapter: The Rook and the Bishop
  - text: >-
      A square is named by its letter and its number. A Rook moves in straight lines, and a Bishop on a slant.
      They stop before a friend. They capture an enemy by taking its place.
  - exercises:
      - goal: name of f6
      - {white: Rb2 Pb5, black: Pe2, goal: reach of b2, solution: a2 b1 b3 b4 c2 d2 e2}
      - {white: Bc3 Pb2, black: Pf6, goal: reach of c3, solution: a5 b4 d2 d4 e1 e5 f6}
      - {white: Rc1, black: Pc6 Pg6 Pg3, goal: capture all with c1, solution: c6 g6 g3}

  - chapter: The Queen and the Knight
  - text: >-
      The Queen moves like a Rook or like a Bishop. The Knight jumps: two squares one way, and one to the side.
      It is the only piece that can jump over others.
  - exercises:
      - {white: Nd4, goal: reach of d4, solution: b3 b5 c2 c6 e2 e6 f3 f5}
      - {white: Nb1 Pd2, goal: route from b1 to e4, solution: c3 e4}
      - {white: Qd1, black: Pa4 Pa7 Pg7, goal: capture all with d1, solution: a4 a7 g7}
      - {white: Ng1, black: Pf3 Pe5 Pg6, goal: capture all with g1, solution: f3 e5 g6}

  - chapter: The Pawn and the King
  - text: >-
      A Pawn steps straight ahead, and may take two steps on its first move. It captures on a slant.
      The King takes one step in any direction, but never to a square that an enemy attacks.
  - exercises:
      - {white: Pe2, black: Nd3, goal: reach of e2, solution: d3 e3 e4}
      - {white: Pc4, black: Pc5 Bd5, goal: reach of c4, solution: d5}
      - {white: Ke1, black: Rd8, goal: reach of e1, solution: e2 f1 f2}
      - {white: Kb1, black: Pc4, goal: route from b1 to b4, solution: 3}

  - chapter: Attack and Guard
  - text: >-
      A piece attacks an enemy that it could capture. It guards a friend if it could capture back.
      Count a Pawn as 1, a Knight or Bishop as 3, a Rook as 5 and the Queen as 9.
  - exercises:
      - {white: Nf3 Bc4 Re1, black: Pe5, goal: attackers of e5, solution: e1 f3}
      - {white: Pd4 Pc3 Nf3 Bd3, goal: defenders of d4, solution: c3 f3}
      - {black: Ra8 Pa6 Bb5 Nf6, goal: undefended black, solution: a8 f6}
      - {white: Kg1 Rd1 Pg2 Ph2, black: Kg8 Be6 Pg7, goal: count material, solution: White by 3}

  - chapter: Check!
  - text: >-
      A King that is attacked is in check, and must get out at once. There are three ways: capture the attacker,
      block its path, or run.
  - exercises:
      - {white: Kg1 Pf2 Pg2, black: Kg8 Re1, goal: escape check, solution: Kh2}
      - {white: Kh1 Bc4 Pg2 Ph2, black: Kg7 Rc1, goal: escape check, solution: Bf1}
      - {white: Kg1 Rd6 Bc4 Pf2 Pg2, black: Kg7 Rd1, goal: escape check, solution: "Rxd1, Bf1, Kh2"}
      - {white: Ke1 Bb5 Pd2, black: Ke8 Nd7, to-move: black, goal: is check, solution: "no", answer: The Knight is in the way.}

  - chapter: Checkmate
  - text: >-
      If there is no way out of check, it is checkmate, and the game is won. Look at every check, and ask:
      can the other side capture, block or run?
  - exercises:
      - {white: Kf6, black: Kh8, goal: place a queen to mate, solution: g7}
      - {white: Kg1, black: Kh8 Rg8 Pg7 Ph7, goal: place a knight to mate, solution: f7}
      - {white: Kg1 Rd1, black: Kg8 Pf7 Pg7 Ph7, goal: mate in 1, solution: Rd8#}
      - {white: Kg1 Qh5 Bd3, black: Kg8 Rf8 Pf7 Pg7 Ph7, goal: mate in 1, solution: Qxh7#}
