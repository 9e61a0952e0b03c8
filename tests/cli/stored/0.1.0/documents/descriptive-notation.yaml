title: Reading the Old Notation
subtitle: How to follow a game in descriptive notation
footer: First Lessons in Chess
notation: descriptive
content:
  - text: >
      Most chess books printed in English before 1980 write their moves in *descriptive* notation. It
      takes a quarter of an hour to learn, and it opens a whole library.

      Each file is named for the piece that starts on it. The King's file and the Queen's file run up the
      middle. On either side come the files of the Bishop, the Knight and the Rook, and these are told
      apart by the King or Queen on whose wing they lie.
  - figure:
      id: wings
      fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
      coordinates: descriptive
      marks: [divider]
      caption: The Queen's wing is on White's left, and the King's wing on his right.
  - subheading: Two names for each square
  - text: >
      Each player counts the ranks from his own side of the board. White's fourth rank is therefore
      Black's fifth, and every square has two names. A move is always written as the player who makes it
      sees it.
  - figure:
      id: names
      fen: 8/8/8/8/8/8/8/8
      legal: false
      coordinates: squares
      size: 60mm
      caption: Each square with both its names. The two numbers always add up to nine.
  - box: "**Count from the side of the player who moves.**"
  - subheading: Moves and captures
  - text: >
      A move names the man, then a dash, then the square that he goes to. A capture names the man, then
      an x, then the man that he takes; the square is not mentioned. A check is marked *ch*.
  - figures:
      - moves: 1 P-K4 P-K4
        marks: [arrow e2 e4, arrow e7 e5]
        caption: After 1 P-K4 P-K4. The two moves are written alike.
      - moves: 1 P-K4 P-K4 2 P-Q4 PxP
        marks: [last-move]
        caption: After 2 P-Q4 PxP. Only one Pawn could take a Pawn.
  - subheading: No more than is needed
  - text: >
      A move is written as briefly as it can be without doubt. If a Knight can reach only one Bishop's
      file, the file is just B. If he can reach both, or two Knights can, it is KB or QB. When that is not
      enough, the man's own rank is added in brackets.
  - figures:
      - moves: 1 P-K4 P-K4
        marks: [arrow g1 f3, arrow b1 c3 dashed]
        caption: Either Knight has a Bishop's third, so the solid arrow is 2 Kt-KB3.
      - moves: 1 P-K4 P-K4 2 Kt-KB3 Kt-QB3
        marks: [arrow b1 c3]
        caption: Now only one has, and 3 Kt-B3 is enough.
  - heading: Try for Yourself
  - exercises:
      - id: notation-1
        moves: 1 P-K4 P-K4 2 Kt-KB3 Kt-QB3
        goal: notation
        solution: f1b5
        marks: [arrow f1 b5]
        choices: [B-Kt4, B-Kt5, B-B5]
        answer: The fifth rank, counted from White's side.
      - id: notation-2
        moves: 1 P-Q4 P-Q4 2 P-QB4
        goal: notation
        solution: c7c6
        marks: [arrow c7 c6]
        choices: [P-B3, P-QB6, P-QB3]
        answer: Black counts from his own side, and he has two Bishop's Pawns to tell apart.
      - id: notation-3
        moves: 1 P-K4 P-Q4 2 Kt-QB3 P-K3 3 Kt-B3 Kt-KB3
        goal: notation
        solution: e4d5
        marks: [arrow e4 d5]
        choices: [PxP, KPxQP, KtxP]
        answer: No other Pawn can take a Pawn, so there is no need to say more.
