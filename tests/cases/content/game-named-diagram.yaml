notation: algebraic
content:
  - text: See diagram {ref centre}.
  - game: {moves: "1. e4 e5 {diagram centre: Both have a share.} 2. Nf3"}
