title: Right Through Him
footer: X-Rays
intro: >
  **An x-ray attack**, or skewer, is a pin the wrong way round: the greater man stands in front. He must
  step aside, and the man behind him falls. Look for two enemy men on one rank, file or diagonal, and
  then for a safe square at the end of that line.
defaults:
  unique: true
  themes: [x-ray]
  lines: 0
exercises:
  - fen: 8/3k3q/6p1/8/8/8/5PP1/R5K1 w
    goal: win the queen
    caption: King and Queen share a rank.
    solution: 1 R-R7ch K-K3 2 RxQ
    answer: The King is too far from his Queen to guard her.

  - fen: 3r2k1/pp3pp1/7p/8/4K3/8/PP3PPP/4R3 b
    goal: win a rook
    caption: White's King has marched one step too far.
    solution: 1...R-K1ch 2 K-Q3 RxR
    answer: From the third rank he could have stepped back beside his Rook.

  - fen: 6r1/p7/1p2k2p/8/8/1P3P2/P4K1P/5B2 w
    goal: win a rook
    caption: The Bishop has two checks. Only one sees anything beyond the King.
    solution: 1 B-B4ch K-K4 2 BxR
    answer: The King cannot stay on the diagonal, and no square off it guards the Rook.

  - fen: r3k3/pp3pp1/4p3/8/8/4P3/PP3PP1/4K2R w -
    goal: win a rook
    caption: Black has lost the right to castle, and his back rank is long.
    solution: 1 R-R8ch K-K2 2 RxR
    answer: An open file leads to the side door.

  - fen: 6q1/p7/1p6/3k4/8/8/PPB2PPP/5RK1 w
    goal: win the queen
    caption: The Queen is hiding behind her King.
    solution: 1 B-Kt3ch K-K4 2 BxQ
    answer: A Bishop sees as far as any piece.

  - fen: 1r4k1/p4ppp/1p1r4/8/8/1P2B2P/P4PP1/2R1R1K1 w
    goal: win the exchange
    caption: Two Rooks on one diagonal are an invitation.
    solution: 1 B-B4 R(3)-Q1 2 BxR RxB
    answer: They can guard each other, but a Bishop does not mind being taken for a Rook.

  - fen: 5rk1/1p1bqpp1/p6p/8/4P3/3Q1N2/PP3PPP/5RK1 b
    goal: win the exchange
    caption: The man in front need not be the King.
    solution: 1...B-Kt4 2 Q-K3 BxR 3 KxB
    answer: The Bishop needs the Pawn's support, or the Queen would simply take him.

  - fen: 7q/p7/1p3k2/7p/7P/1P4P1/P2B1P2/4R1K1 w
    goal: win the queen
    caption: The corner is no shelter.
    solution: 1 B-B3ch K-B2 2 BxQ
    answer: The long diagonal runs through the King to the Queen.

  - fen: 8/q3k1p1/1p2p3/8/8/1P4Q1/5PP1/6K1 w
    goal: win the queen
    caption: White has many checks, and one of them clears a rank.
    solution: 1 QxPch K-Q3 2 QxQ
    answer: When a Queen gives the x-ray, the man behind must be unguarded.

  - fen: 8/P7/8/3k3p/8/K7/8/7q w
    goal: win the queen
    unique: false
    themes: [x-ray, promotion]
    caption: Black won the race to Queen. Was it worth winning?
    solution: 1 P-R8(Q)ch K-B4 2 QxQ
    answer: In a Pawn race, look at the diagonal between the two queening squares.

  - fen: R7/P4k2/8/8/8/8/6K1/r7 w
    goal: win a rook
    caption: The Rook seems tied to his Pawn.
    solution: 1 R-R8! RxP 2 R-R7ch K-Kt3 3 RxR
    answer: >
      Black must take the Pawn, and that puts his Rook in line. His King belonged one step nearer
      the corner.

  - fen: 2q5/p5p1/1p2k3/8/8/1P3PP1/P4KBP/8 w
    goal: win the queen
    caption: The Bishop must first go to the edge.
    solution: 1 B-R3ch K-Q3 2 BxQ
    answer: A short step aside puts him on a new diagonal, with King and Queen both on it.
