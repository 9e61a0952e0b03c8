# A book: chapters, each with its own answer key, between a table of contents and an index.
title: Mating Patterns
template: book
# Item keys under "defaults" apply to every item.
defaults:
  unique: true
content:
  - contents: true

  - chapter: The Back Rank
  - text: A castled King is safe from the front, and helpless from the side.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Qd8+ Rxd8 2. Rxd8#
        themes: [back rank]
  - answers: true

  - chapter: A Short Game
  # A chapter can live in a file of its own, beside this one:
  # - include: chapter-2.yaml
  - game:
      players: Légal - Saint Brie
      place: Paris
      year: 1750
      moves: >
        1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 {diagram}
        5. Nxe5! {The pinned Knight moves after all.} Bxd1 6. Bxf7+ Ke7 7. Nd5#

  - index: true
