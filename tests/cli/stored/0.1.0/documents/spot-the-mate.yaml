title: Spot the Mate
footer: Famous Finishes
intro: >
  **Twelve old games** stand here a few moves from their end, and in each the player on the move
  forces mate. Work from the diagram, without moving the men. Every key is a check, but few are
  the checks that a careful player would look at first. Allow yourself half an hour, and write
  down each line to its end before you turn the page.
defaults:
  unique: true
  lines: 0
exercises:
  - id: legal
    moves: 1 P-K4 P-K4 2 Kt-KB3 P-Q3 3 B-B4 B-Kt5 4 Kt-B3 P-KKt3 5 KtxP BxQ
    goal: mate in 2
    caption: Black has just helped himself to the Queen and is pleased with his bargain. Show him what it cost.
    solution: 1 BxPch K-K2 2 Kt-Q5 mate
    answer: Three minor pieces are enough for a King whose own men stand all round him.
    players: Légal - Saint Brie
    place: Paris
    year: 1750

  - id: greco
    moves: 1 P-K4 P-QKt3 2 P-Q4 B-Kt2 3 B-Q3 P-KB4 4 PxP BxP 5 Q-R5ch P-Kt3 6 PxP Kt-KB3
    goal: mate in 2
    caption: White's Queen is attacked and his Rook is hanging too. He need not trouble about either of them.
    solution: 1 PxP dis. ch! KtxQ 2 B-Kt6 mate
    answer: The Pawn makes way, and the Bishop takes over the Queen's diagonal.
    source: From Greco's notebooks, about 1620

  - id: opera
    moves: >
      1 P-K4 P-K4 2 Kt-KB3 P-Q3 3 P-Q4 B-Kt5 4 PxP BxKt 5 QxB PxP 6 B-QB4 Kt-KB3 7 Q-QKt3 Q-K2
      8 Kt-B3 P-B3 9 B-KKt5 P-Kt4 10 KtxP PxKt 11 BxKtPch QKt-Q2 12 O-O-O R-Q1 13 RxKt RxR
      14 R-Q1 Q-K3 15 BxRch KtxB
    goal: mate in 2
    caption: A finish from an evening at the opera. Only the Knight keeps the file shut, so give him other work.
    solution: 1 Q-Kt8ch! KtxQ 2 R-Q8 mate
    answer: White's last two pieces are the two that he needs.
    players: Morphy - Duke of Brunswick and Count Isouard
    place: Paris
    year: 1858

  - id: boden
    fen: 2k1rb1r/ppp3pp/2n2q2/3B1b2/5P2/2P1BQ2/PP1N1P1P/2KR3R b - - 0 1
    goal: mate in 2
    caption: One Bishop is on duty already, and the other waits at home. Open a road for him, whatever it costs.
    solution: 1...QxPch! 2 PxQ B-R6 mate
    answer: This mate by crossing Bishops has borne the winner's name ever since.
    players: Schulder - Boden
    place: London
    year: 1853

  - id: vasic
    moves: >
      1 P-K4 P-K3 2 P-Q4 P-Q4 3 Kt-QB3 B-Kt5 4 B-Q3 BxKtch 5 PxB P-KR3 6 B-R3 Kt-Q2 7 Q-K2 PxP
      8 BxP KKt-B3 9 B-Q3 P-QKt3
    goal: mate in 2
    caption: A single Pawn has two squares to look after, and that is one too many. Make him choose between them.
    solution: 1 QxPch! PxQ (1...Q-K2 2 QxQ mate) 2 B-Kt6 mate
    answer: Boden's mate again, this time in the middle of the board.
    players: Alekhine - Vasic
    place: Banja Luka
    year: 1931

  - id: smothered
    fen: r1b2rk1/pppp1ppp/8/2b1P3/2B3n1/5N2/PP3qPP/RNBQR2K b - - 0 1
    goal: mate in 2
    caption: The White King has one free square in all the world. Persuade one of his own men to stand on it.
    solution: 1...Q-Kt8ch! 2 KtxQ (2 RxQ Kt-B7 mate) 2...Kt-B7 mate
    answer: Whichever man takes the Queen smothers his own King.
    source: From Greco's notebooks, about 1620
    themes: [smothered mate]

  - id: immortal
    fen: r1bk2nr/p2p1pNp/n2B4/1p1NP2P/6P1/3P1Q2/P1P1K3/q5b1 w - - 0 1
    goal: mate in 2
    caption: Both Rooks and a Bishop have gone into the attack, and Black has taken them all. What is left to give?
    solution: 1 Q-B6ch! KtxQ 2 B-K7 mate
    answer: The end of the "Immortal Game". Black has lost three Pawns and nothing else.
    players: Anderssen - Kieseritzky
    place: London
    year: 1851

  - id: blackburne
    fen: Q7/ppp2k1p/3p2p1/5b2/4P1nq/2P4P/PP1P1bP1/RNB2R1K b - - 0 1
    goal: mate in 2
    caption: White's Queen has eaten two Rooks and is a long way from home. His King must manage without her.
    solution: 1...QxPch! 2 PxQ BxP mate
    answer: The Pawn is drawn aside, and the long diagonal is open from end to end.
    players: Amateur - Blackburne
    place: London
    year: 1884

  - id: goetz
    moves: 1 P-K4 P-K4 2 P-KB4 PxP 3 P-QKt3 Q-R5ch 4 P-Kt3 PxP 5 P-KR3 P-Kt7 dis. ch 6 K-K2
    goal: mate in 2
    caption: The Pawn is one step from promotion, but a second Queen would be of no use here. Begin with a check.
    solution: 1...QxKPch 2 K-B2 PxR(Kt) mate
    answer: Only a Knight gives check from the corner.
    players: Wiede - Goetz
    place: Strasbourg
    year: 1880
    themes: [underpromotion]

  - id: reti
    moves: 1 P-K4 P-QB3 2 P-Q4 P-Q4 3 Kt-QB3 PxP 4 KtxP Kt-B3 5 Q-Q3 P-K4 6 PxP Q-R4ch 7 B-Q2 QxKP 8 O-O-O KtxKt
    goal: mate in 3
    caption: White is a piece down and seems to have no threat at all. But two checks at once are hard to answer.
    solution: 1 Q-Q8ch! KxQ 2 B-Kt5 dbl ch K-B2 (2...K-K1 3 R-Q8 mate) 3 B-Q8 mate
    answer: Rook and Bishop both hang, but against a double check only the King may move.
    players: Réti - Tartakower
    place: Vienna
    year: 1910
    themes: [double check]

  - id: taylor
    fen: rnbq1b1r/pppp1B1p/5pp1/1kn4Q/1NN5/8/PPPP1PPP/R1B1K2R w KQ - 0 1
    goal: mate in 3
    caption: The Black King has been marched out to meet the enemy. Bring him farther still, and close the door.
    solution: 1 P-R4ch KxKt 2 P-B3ch K-Kt6 3 Q-Q1 mate
    answer: The Queen goes back to her own square to end the hunt.
    players: Taylor - Amateur
    place: London
    year: 1862

  - id: evergreen
    fen: 1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 1
    goal: mate in 4
    caption: Black threatens mate on the move, so White can spare no time. Every one of his moves must be a check.
    solution: >
      1 QxPch! KxQ (1...K-B1 2 QxKt mate) 2 B-B5 dbl ch K-K1 (2...K-B3 3 B-Q7 mate)
      3 B-Q7ch K-B1 4 BxKt mate
    answer: The end of the "Evergreen Game".
    players: Anderssen - Dufresne
    place: Berlin
    year: 1852
    themes: [double check]
