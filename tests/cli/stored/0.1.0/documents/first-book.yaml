title: A First Book of Tactics
subtitle: Lessons, games and exercises
template: book
notation: descriptive
content:
  - contents: true
  - chapter: Reading the Old Notation
  - include: descriptive-notation.yaml
  - answers: true
  - chapter: The Pin
  - include: the-pin.yaml
  - answers: true
  - chapter: Two Old Games
  - include: opera-game.yaml
  - heading: The Immortal Game
  - game:
      players: Anderssen - Kieseritzky
      place: London
      year: 1851
      layout: columns
      moves: >
        1 P-K4 P-K4 2 P-KB4 PxP 3 B-B4 Q-R5ch 4 K-B1 P-QKt4
        {Each side has offered a Pawn to get its pieces out first.}
        5 BxKtP Kt-KB3 6 Kt-KB3 Q-R3 7 P-Q3 Kt-R4 8 Kt-R4 Q-Kt4 9 Kt-B5 P-QB3 10 P-KKt4 Kt-B3
        11 R-Kt1! {White leaves the Bishop to its fate, and hunts the Queen.}
        11...PxB 12 P-KR4 Q-Kt3 13 P-R5 Q-Kt4 14 Q-B3 Kt-Kt1 15 BxP Q-B3 16 Kt-B3 B-B4
        17 Kt-Q5 QxP {diagram} 18 B-Q6! {Now both Rooks are offered.}
        18...BxR 19 P-K5! {This quiet move shuts the Black Queen out of the defence.}
        19...QxRch 20 K-K2 Kt-QR3 21 KtxPch K-Q1 22 Q-B6ch! KtxQ 23 B-K7 mate
  - chapter: Spot the Mate
  - include: spot-the-mate.yaml
  - answers: true
  - index: true
