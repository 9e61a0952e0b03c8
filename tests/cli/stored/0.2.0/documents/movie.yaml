# A chess movie: a game as a run of captioned diagrams.
title: The Double Check
content:
  - movie:
      players: Réti - Tartakower
      place: Vienna
      year: 1910
      # To let Caxton pick the frames, give "moves" or "pgn", and "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: Black challenges the centre at once.
        - moves: 3. Nc3 dxe4 4. Nxe4 Nf6
          caption: He offers an exchange of Knights.
        - moves: 5. Qd3 e5 6. dxe5 Qa5+
          caption: The Pawn comes back with a check, but it costs time.
        - moves: 7. Bd2 Qxe5 8. O-O-O Nxe4
          caption: Black takes the bait.
        - moves: 9. Qd8+! Kxd8 10. Bg5+
          caption: Double check. The King must move.
        - moves: 10... Kc7 11. Bd8#
          caption: The Bishop mates on the square where the Queen fell.
