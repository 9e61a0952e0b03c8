title: A Quiz </title><script>document.title = "taken"</script>
notation: algebraic
style: {exercises: {layout: problem}}
content:
  - exercises:
      - moves: 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1
        goal: mate in 2
        caption: Black took the Queen. <img src="x" onerror="alert(1)"> & that was greedy.
      - {fen: 6k1/5ppp/8/8/8/8/8/R2R2K1 w - -, goal: mate in 1, solution: Ra8#, unique: false, points: 2, difficulty: 2}
      - {fen: 6nb/5Ppk/7p/8/8/8/8/K7 w - -, goal: mate in 1, solution: f8=N#}
      - {white: Na1, goal: reach of a1}
      - {white: Ra1, goal: route from a1 to c3}
      - {moves: e4 d5 exd5, parts: [count material, attackers of d5, all captures]}
      - {fen: 3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - -, given: Rd2, goal: mate in 1, view: black}
      - {question: 'Which piece jumps?', choices: [Rook, {right: Knight}]}
  - game: {moves: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O}
