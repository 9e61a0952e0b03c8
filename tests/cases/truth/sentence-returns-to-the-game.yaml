notation: algebraic
content:
  - game: {moves: "1 P-K4 P-K3 2 P-Q4 P-QB4 {2...P-Q4 was better, for 3 PxP now wins a Pawn.} 3 PxP"}
  - game: {moves: "1 P-K4 P-K3 2 P-Q4 P-QB4 {If 2...P-Q4, then 3 PxP.} 3 PxP"}
  - game: {moves: "1 P-K4 P-K4 2 P-Q4 P-Q3 {In the Sicilian, 2...PxP is usual.}"}
