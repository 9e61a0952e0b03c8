title: A Night at the Opera
subtitle: A chess movie
footer: Famous Games in Pictures
intro: >
  **You need no board for this game.** Read the pictures from left to right, and play the few moves under
  each in your head. Morphy won it in a box at the Paris Opera, against two noblemen who consulted.
content:
  - movie:
      id: opera-movie
      players: Morphy - Duke of Brunswick and Count Isouard
      place: Paris
      year: 1858
      themes: [pin, sacrifice]
      frames:
        - moves: 1 P-K4 P-K4 2 Kt-KB3 P-Q3 3 P-Q4 B-Kt5?
          caption: Black defends his Pawn by pinning the Knight that attacks it. The pin will not last.
        - moves: 4 PxP BxKt 5 QxB PxP
          caption: To save the Pawn he has had to give up his only developed piece.
        - moves: 6 B-QB4 Kt-KB3 7 Q-QKt3
          caption: One mate is parried, and the Queen crosses over to attack two Pawns at once.
        - moves: 7...Q-K2 8 Kt-B3
          caption: Morphy could win a Pawn and trade Queens. He prefers to bring out another piece.
        - moves: 8...P-B3 9 B-KKt5 P-Kt4
          caption: Black can hardly stir, and tries to drive off the Bishop. It is too late.
        - moves: 10 KtxP! PxKt 11 BxKtPch
          caption: A Knight buys two Pawns and an open road to the King.
        - moves: 11...QKt-Q2 12 O-O-O
          caption: Both Knights are pinned, and the Rook arrives with gain of time.
        - moves: 12...R-Q1 13 RxKt! RxR
          caption: One pinned man is taken, so that another must stand in his place.
        - moves: 14 R-Q1 Q-K3
          caption: White's last piece joins in. Black's King's Rook and Bishop have yet to move.
        - moves: 15 BxRch KtxB
          caption: Now only a Knight closes the Queen's file. Can you see how to draw him off?
        - moves: 16 Q-Kt8ch! KtxQ
          caption: The Queen goes too. White has two pieces left, and needs no more.
        - moves: 17 R-Q8 mate
          caption: Every White piece has done its work, and half of Black's have only watched.
