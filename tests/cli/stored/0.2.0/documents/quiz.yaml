# A quiz. "caxton build FILE" checks it and writes the sheet and its answer key to out/.
# Indent with spaces, and put a text in quotes if it has a colon or a # in it.
title: Mate in One and Two
intro: Write your moves under each diagram, then turn to the answers.
# template: classroom      # larger boards and algebraic notation; "caxton templates" lists all
# paper: a4
# fields: [Name, Date]
exercises:
  # A position as a FEN, copied from any chess program.
  - fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
    goal: mate in 1
    solution: Rd8#
    answer: The King's own Pawns shut him in.

  # A position as the moves that lead to it, in algebraic or descriptive notation.
  - moves: 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1
    goal: mate in 2
    caption: Black has just taken the Queen. Why was that greedy?
    solution: 6. Bxf7+ Ke7 7. Nd5#

  # A position as lists of men. With no solution, Caxton finds it.
  - white: Kb6 Rh1
    black: Ka8
    to-move: white
    goal: mate in 1
    hint: The Kings already face each other.
