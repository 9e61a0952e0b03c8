title: The Queen Looks Both Ways
footer: Queen Forks
intro: >
  **A Queen in the open** looks along eight lines at once, and an opponent can answer only one threat
  a move. In each diagram, first list the enemy men that nothing guards. Then find the square from which
  the Queen attacks one of them and does something more urgent as well.
defaults:
  unique: true
  themes: [queen fork]
  lines: 0
exercises:
  - fen: r5k1/p5pp/1p3p2/8/8/7P/PP3PP1/3Q2K1 w
    goal: win a rook
    caption: One square lies on two open diagonals.
    solution: 1 Q-Q5ch K-B1 2 QxRch
    answer: Black's Bishop's Pawn has moved, and his King is open to the check.

  - moves: 1 P-Q4 Kt-KB3 2 B-Kt5 P-B3 3 P-K3
    goal: win a piece
    caption: White's last move has shut his Bishop out.
    solution: 1...Q-R4ch 2 P-B3 QxB
    answer: With the Pawn still at home, the Bishop could have come back to cover the check.

  - moves: 1 P-K4 P-QB4 2 Kt-KB3 P-Q3 3 P-B3 Kt-KB3 4 B-K2 KtxP
    goal: win a piece
    caption: Black thought that the King's Pawn had been forgotten.
    solution: 1 Q-R4ch Kt-B3 2 QxKt(K4)
    answer: The Queen guarded the Pawn all along, by way of a check.

  - moves: 1 P-K4 P-QB4 2 Kt-KB3 P-K3 3 P-Q4 PxP 4 KtxP Kt-KB3 5 P-K5
    goal: win a pawn
    caption: The Knight is attacked, but he need not move.
    solution: 1...Q-R4ch 2 Kt-B3 QxP ch
    answer: The Pawn has run ahead of its friends.

  - moves: 1 P-K4 P-K4 2 Kt-KB3 P-KB3 3 KtxP PxKt 4 Q-R5ch P-Kt3
    goal: win a rook
    caption: White has given a Knight to open the board. Collect.
    solution: 1 QxKPch Q-K2 2 QxR
    answer: The Pawn that stopped one check has bared the Rook for the next.
    source: Known to Damiano, 1512

  - moves: 1 P-K4 P-K4 2 P-KB4 B-B4 3 PxP
    goal: mate or win a rook
    caption: The first check prepares the fork.
    solution: 1...Q-R5ch 2 P-Kt3 (2 K-K2 QxKP mate) QxKPch 3 Q-K2 QxR
    answer: White must open the long diagonal, or be mated.

  - moves: 1 P-K4 P-K4 2 Kt-KB3 Kt-QB3 3 P-Q4 PxP 4 B-QB4 B-B4 5 Kt-Kt5 Kt-R3 6 KtxBP KtxKt 7 BxKtch KxB
    goal: win a piece
    caption: White is a piece down, but not for long.
    solution: 1 Q-R5ch P-Kt3 2 QxB
    answer: The whole fifth rank is empty between the Queen and the Bishop.

  - moves: 1 P-Q4 P-Q4 2 P-QB4 Kt-QB3 3 Kt-QB3 PxP 4 P-Q5 Kt-R4 5 B-B4 B-Q2 6 P-K4 P-K3 7 PxP PxP
    goal: win a piece
    caption: Look from one edge of the board to the other.
    solution: 1 Q-R5ch P-Kt3 2 QxKt
    answer: Black should have taken back with the Bishop, and kept his King covered.

  - fen: 5rk1/q4ppp/1pn1p3/p7/8/P2B4/4QPPP/1R4K1 w
    goal: mate or win a piece
    caption: A fork need not be a check.
    solution: 1 Q-K4 P-Kt3 2 QxKt
    answer: A threat of mate is just as urgent.

  - fen: 6k1/1r3pp1/7p/p7/8/7P/4QPP1/6K1 w
    goal: win a rook
    caption: No check attacks the Rook. Not yet.
    solution: 1 Q-K8ch K-R2 2 Q-K4ch P-Kt3 3 QxR
    answer: The first check drives the King to where the second can do its work.

  - fen: 2q3k1/p4pp1/1p5p/8/8/6P1/P2R1P1P/6K1 b
    goal: win a rook
    caption: The Rook has left the back rank, and has no guard.
    solution: 1...Q-B8ch 2 K-Kt2 QxR
    answer: The Queen checks along the rank and looks back along the diagonal.

  - fen: 2r3k1/p4ppp/1p2n3/8/q7/7P/PP2RPP1/4Q1K1 w
    goal: win a piece
    themes: [queen fork, sacrifice]
    caption: One guarded Knight stands between the Queen and her fork.
    solution: 1 RxKt! PxR 2 QxPch K-B1 3 QxRch
    answer: White gives the Exchange, and gets a whole Rook back.
