title: Kings and Pawns
footer: Pawn Endings
intro: >
  **With the pieces gone**, one step of a King decides the game, and there is no taking it back. Count
  before you move. In most of these positions just one first move will do; in two, no move will, and you
  are to show why.
defaults:
  unique: true
  lines: 0
exercises:
  - fen: 8/8/8/6P1/2k5/8/8/K7 b
    goal: draw
    caption: Can the King catch the Pawn?
    solution: 1...K-Q4 2 P-Kt6 K-K3 3 P-Kt7 K-B2
    answer: Picture a square from the Pawn to the last rank. A King who can step into it is in time.
    themes: [square of the pawn]

  - fen: 8/5k2/8/8/5PK1/8/8/8 w
    goal: win
    caption: The King goes first, and the Pawn follows.
    solution: 1 K-B5 K-K2 2 K-Kt6 K-B1 3 K-B6
    answer: Face to face, the King who has to move must give way. This is the opposition.
    themes: [opposition]

  - fen: 8/4k3/8/4PK2/8/8/8/8 b
    goal: draw
    caption: Keep White's King from getting ahead of his Pawn.
    solution: 1...K-B2 2 P-K6ch K-K2 3 K-K5 K-K1 4 K-B6 K-B1
    answer: Retreat straight back, and meet the other King when he steps up.
    themes: [opposition]

  - fen: 8/4k3/6K1/7P/8/8/8/8 b
    goal: draw
    caption: A Rook's Pawn is the least dangerous.
    solution: 1...K-B1 2 K-R7 K-B2 3 P-R6 K-B1
    answer: Either Black's King reaches the corner, or White's is shut in it.

  - fen: 8/k1P5/2K5/8/8/8/8/8 w
    goal: mate in 2
    caption: Think before you reach for the Queen.
    solution: 1 P-B8(R) K-R3 2 R-R8 mate
    answer: A Queen would give stalemate.
    themes: [underpromotion]

  - fen: 8/5K1k/8/6P1/8/8/8/8 b
    goal: Black to play, White wins
    caption: The corner holds one last trap.
    solution: 1...K-R1 2 K-Kt6 K-Kt1 3 K-R6 K-R1 4 P-Kt6 K-Kt1 5 P-Kt7 K-B2 6 K-R7
    answer: Pushing the Pawn at the second move is stalemate. The King must go round to the edge.

  - fen: 5k2/8/8/8/1P6/8/8/3K4 w
    goal: win
    caption: The shortest road is not the best.
    solution: 1 K-B2 K-K2 2 K-Kt3 K-Q3 3 K-R4 K-B3 4 K-R5 K-Kt2 5 K-Kt5
    answer: White heads for the far side of his Pawn, where the other King cannot get in his way.
    source: After Jan Drtina
    themes: [opposition]

  - fen: 8/8/8/3pK3/2kP4/8/8/8 w
    goal: White to play, Black wins
    caption: Each King guards one Pawn and attacks the other.
    solution: 1 K-B4 KxP 2 K-B3 K-Q6
    answer: Whoever has to move lets go of his Pawn, and loses.
    themes: [zugzwang]

  - fen: 8/8/5K2/3p4/1k1P4/8/8/8 w
    goal: win
    caption: Remember the last diagram.
    solution: 1 K-K6 K-B5 2 K-K5 K-B6 3 KxP
    answer: Attack the Pawn from behind first, so that it is Black who runs out of moves.
    themes: [zugzwang]

  - fen: 8/8/1p6/1P6/8/6k1/8/7K w
    goal: draw
    caption: The Pawn is lost. Is the game?
    solution: 1 K-Kt1 K-B6 2 K-B1 K-K5 3 K-K2 K-Q4 4 K-Q3 K-B4 5 K-B3 KxP 6 K-Kt3
    answer: White needs only to take the opposition at the moment when his Pawn falls.
    themes: [opposition]

  - fen: 8/p4K2/P7/8/8/8/1k6/8 w
    goal: win
    caption: Many roads to the Pawn are equally short. One also blocks Black's.
    solution: 1 K-K6 K-B6 2 K-Q5 K-Kt5 3 K-B6 K-R4 4 K-Kt7 K-Kt4 5 KxP K-B3 6 K-Kt8
    answer: White's King shoulders his rival aside, and Black comes one move late.
    source: After Schlage - Ahues, Berlin 1921

  - fen: 7K/8/k1P5/7p/8/8/8/8 w
    goal: draw
    caption: The King cannot catch one Pawn or help the other. Or can he?
    solution: 1 K-Kt7 P-R5 2 K-B6 K-Kt3 (2...P-R6 3 K-K7) 3 K-K5 KxP (3...P-R6 4 K-Q6) 4 K-B4
    answer: On the diagonal he draws nearer to both at once, and Black must lose time to one of them.
    source: Richard Réti, 1921
