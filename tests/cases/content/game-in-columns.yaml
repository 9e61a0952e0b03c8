content:
  - game: {moves: "1. e4 e5 2. Bc4 Nc6 3. Qh5 {Crude.} Nf6 4. Qxf7# 1-0"}
