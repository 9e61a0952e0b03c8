notation: algebraic
content:
  - game:
      moves: |
        1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 (3...Nd4?! {a trap} 4. Nxe5? Qg5 {is strong, and if} 5. Nxf7 Qxg2 {Black wins} 6. Rf1)
        4. Kf1 {A mistake} (4. c3) 4...Qe7 {Better is} (4...Nf6) 5. Rg1 ({The old way} 5. d3 {holds,} d6) 5...d6
  - game:
      layout: running
      moves: |
        1. e4 e5 2. Nf3 ({After} 2. f4 {Black takes the Pawn.}) 2...Nc6 ({If} 2...f6 {White wins through} 3. Nxe5)
        3. Bb5 {Morphy introduced} a6 4. Ba4 {White cannot prevent} Nf6 5. O-O {The only move} Be7 6. Re1 {Tarrasch's move} b5
  - game:
      layout: running
      moves: |
        1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 ({Neither} 4. c3 {nor}) (4. O-O {gives an edge}) 4...Qg5 5. Nxf7
        ({The natural move} 5. Ng4 {loses}) 5...Qxg2 {The only move} 6. Rf1 {does not help} Qxe4+ 7. Be2 {and now the smothered mate} Nf3#
  - game: {layout: running, moves: "1. e4 {Morphy preferred} e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 {White has the centre.} Bb4+ 7. Nc3 {Steinitz played} Nxe4 8. O-O Bxc3 9. d5 {This is the Moller attack.} Bf6"}
  - game: {layout: running, moves: "1. e4 e5 2. Nf3 ({Or} 2. f4 exf4) 2...Nc6 3. Bb5 {The Spanish game.} a6 4. Ba4 ({Also} 4. Bxc6) Nf6 5. O-O {Black is fine.} Be7"}
  - game: {layout: running, moves: "1. e4 e5 2. Nf3 d6 3. d4 {If Black takes the Pawn} exd4 4. Nxd4 {and White is better.} Nf6 5. Nc3 {In the game} Be7 6. Be2 {followed.} O-O 7. O-O {and to protect the Pawn} Re8 {is needed.}"}
  - game: {layout: running, moves: "1. e4 e5 2. Bc4 Nc6 3. Qh5 {To stop the mate} g6 4. Qf3 {and to guard f7} Nf6 {is best.} 5. Ne2 {Instead of Nc3} Bg7 6. d3 {Another way} d6 7. h3 {Stronger is} ({Or} 7. Bg5) h6"}
