title: The Pin
subtitle: A man that may not move is half captured
footer: First Lessons in Tactics
content:
  - text: >
      A man is *pinned* when he stands between an enemy piece and something dearer than himself.
      Only the Bishop, the Rook and the Queen can pin, for only they strike along a line. If the
      King is behind, the pinned man may not leave that line at all. If anything else is behind, he
      may go, but it will cost him.

      Three men make every pin: the one who pins, the one who shields and the one who is shielded.
      Learn to see them as a row, as in diagram {ref row}, and you will notice a pin a move before it
      is there.
  - figure:
      id: row
      moves: 1 P-K4 P-K4 2 Kt-KB3 Kt-QB3 3 B-Kt5 P-Q3
      marks: [arrow b5 e8 dashed, circle c6]
      caption: The Knight on @c6 shields his King, and has not one legal move.
  - subheading: The pin that wins at once
  - text: >
      When the pinned man is worth more than the one who pins him, the pin itself does the work. Look
      for King and Queen on one line, and then for a safe square on that line.
  - example:
      id: queen
      fen: 4k2r/pp3ppp/4q3/8/8/3Q4/PP3PPP/R4RK1 w - - 0 1
      goal: win queen
      solution: 1 QR-K1
      marks: [line e1 e8]
      answer-marks: [last-move, circle e6]
      caption: Black's King and Queen share the open file.
      after-caption: The Queen cannot leave it. She can take one Rook, but the other takes her.
      unique: false
      themes: [pin]
  - subheading: Attack him again
  - text: >
      More often the pinned man is guarded, and to take him is only to exchange. Do not hurry. He
      cannot run, so there is time to bring up another attacker, and the best attacker is a Pawn.
  - example:
      id: pile
      fen: 4k3/pp3pp1/3p3p/4n3/8/8/PP3PPP/4R1K1 w - - 0 1
      goal: win a piece
      solution: 1 P-B4
      marks: [arrow e1 e8 dashed]
      answer-marks: [arrow f4 e5]
      caption: To take the Knight now would lose a Rook for him.
      after-caption: The Pawn comes up, and the Knight must stand and wait for it.
      themes: [pin]
  - box: "**Do not take a pinned man while you can attack him once more.**"
  - subheading: A pinned man guards nothing
  - text: >
      He looks as though he were on duty, and that is the danger. A square that only a pinned man
      defends is not defended, and even the Queen may walk on to it.
  - example:
      id: guard
      moves: 1 P-K4 P-QB3 2 Kt-QB3 P-Q4 3 Kt-B3 PxP 4 KtxP Kt-Q2 5 Q-K2 KKt-B3
      goal: mate in 1
      solution: 6 Kt-Q6 mate
      marks: [circle e7, box d6]
      answer-marks: [arrow e2 e8 dashed]
      caption: The King's Pawn seems to guard the marked square.
      after-caption: The Knight steps aside with check, and the Pawn finds himself pinned.
      players: Keres - Arlamowski
      place: Szczawno
      year: 1950
      themes: [pin, smothered mate]
  - subheading: When the pin is only a promise
  - text: >
      A man who shields his Queen is allowed to move. Before you trust such a pin, ask what he could do
      if he moved *with a threat*. Diagram {ref false} shows a pin that is worth nothing at all.
  - figure:
      id: "false"
      moves: 1 P-K4 P-K4 2 Kt-KB3 P-Q3 3 B-B4 B-Kt5 4 Kt-B3 P-KKt3
      marks: [arrow g4 d1 dashed, arrow f3 e5]
      caption: White plays 5 KtxP! all the same, for 5...BxQ allows 6 BxPch K-K2 7 Kt-Q5 mate.
  - heading: Try for Yourself
  - exercises:
      - id: pin-1
        fen: 6k1/p5pp/8/3q4/8/1P3P2/P3B1PP/4R1K1 w - - 0 1
        goal: win queen
        caption: Which line do King and Queen share?
        solution: 1 B-B4
        themes: [pin]
      - id: pin-2
        fen: 6k1/6pp/2p5/3n4/8/1B6/P3PPPP/6K1 w - - 0 1
        goal: win a piece
        caption: There is a better move than the capture.
        solution: 1 P-K4
        themes: [pin]
      - id: pin-3
        fen: 5r1k/6pp/8/8/2B2N2/8/6P1/6KR w - - 0 1
        goal: mate in 1
        caption: One of Black's Pawns only pretends to guard.
        solution: 1 Kt-Kt6 mate
        answer: The Rook pins the Pawn, and the Bishop takes the King's last square.
        themes: [pin]
