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
      - {fen: 8/5k2/8/8/5PK1/8/8/8 w, goal: win, solution: 1. Kf5 Ke7 2. Kg6 Kf8 3. Kf6, hint: The King goes first.,
         answer: This is the opposition.}
      - {fen: 4r1k1/8/8/8/8/8/8/R3K3 w, goal: escape check}
      - {white: Ra1, black: a5 e5, goal: capture all with a1}
      - {white: Ra1, black: Bb4, goal: route from a1 to c2}
      - {white: Kb6, black: Ka8, goal: place a white rook to mate}
      - {fen: 8/8/8/8/8/8/8/8 w, goal: name of c4}
      - {fen: 4k3/8/4K3/4P3/8/8/8/8 b, goal: lose, solution: 1...Kd8 2. Kf7}
      - {fen: 7k/8/5K2/8/8/8/8/6Q1 w, goal: mate in 1}
      - {question: 'Why castle early?', answer: The King is safer.}
      - {fen: 6k1/2q2ppp/8/8/8/8/8/2R1R1K1 w, goal: mate in 1, choices: [Rxc7, Re8#], points: 0}
  - heading: Games
  - text: The game is on page {page italian}.
  - quote: Chess is a game.
  - game:
      id: italian
      title: The Italian
      moves: >-
        1. e4 e5 2. Nf3 Nc6 3. Bc4 (3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5) (3. d4 exd4 4. Nxd4 Nf6) 3...Bc5
        {Both sides bring their pieces out. Better was 3...Nf6 4. Ng5 d5.} 4. O-O {diagram} Nf6 {diagram} 5. d3
        {diagram} {Now 5...d6 6. c3 is calm.}
  - heading: A Movie
  - movie:
      frames:
        - {moves: 1. f3 e5, caption: A weak start.}
        - {moves: 2. g4 Qh4#, caption: The quickest mate.}
