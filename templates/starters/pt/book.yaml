# Um livro: capítulos, cada um com as suas soluções, entre um sumário e um índice remissivo.
title: Padrões de mate
language: pt
input-language: pt
template: book
# As chaves em "defaults" valem para todos os itens.
defaults:
  unique: true
content:
  - contents: true

  - chapter: O mate do corredor
  - text: Depois do roque, o rei fica seguro pela frente, mas indefeso pelo lado.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Dd8+ Txd8 2. Txd8#
        themes: [back rank]
  - answers: true

  - chapter: Uma partida curta
  # Um capítulo pode ficar num arquivo próprio, ao lado deste:
  # - include: capitulo-2.yaml
  - game:
      players: Légal - Saint Brie
      place: Paris
      year: 1750
      moves: >
        1. e4 e5 2. Cf3 d6 3. Bc4 Bg4 4. Cc3 g6 {diagram}
        5. Cxe5! {O cavalo cravado sai mesmo assim.} Bxd1 6. Bxf7+ Re7 7. Cd5#

  - index: true
