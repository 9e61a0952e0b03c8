notation: algebraic
content:
  - game: {id: main, moves: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4}
  - game: {id: side, continues: main, moves: 3...Nf6 4. O-O Nxe4}
  - game: {continues: side, moves: d4 Nd6}
  - game: {continues: main, moves: 9. h3}
  - game: {continues: later, moves: 2. c4}
  - figure: {id: later, moves: 1. d4 d5, label: "7"}
  - figure: {moves: 1. c4, label: "7"}
  - game: {id: tour, layout: running, moves: 1. Nf3 a6 2. Nd4 a5 3. Nb3 a4 4. Nc3 h6 5. Ne4 h5 6. d3 h4}
  - game: {continues: tour, moves: 7. QKt-Q2}
  - figure: {id: bare, fen: 8/8/4k3/8/8/4K3/4P3/8}
  - game: {continues: bare, moves: 51. Ke4 Kd6}
  - game: {continues: side, moves: "5. Re1 {Black could have tried 2...P-Q3, and White 3. B-B4 or 4. P-Q3.} Nd6"}
  - figure: {id: blacks, fen: 8/8/4k3/8/8/4K3/4P3/8, to-move: black}
  - game: {continues: blacks, moves: K-B3 K-Q4}
  - game: {continues: blacks, moves: 51...Kd6}
