# Un libro: capítulos, cada uno con sus soluciones, entre un índice general y uno alfabético.
title: Modelos de mate
language: es
input-language: es
template: book
# Las claves de "defaults" se aplican a todos los elementos.
defaults:
  unique: true
content:
  - contents: true

  - chapter: El mate del pasillo
  - text: El rey enrocado está a salvo de frente, pero indefenso por el costado.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Dd8+ Txd8 2. Txd8#
        themes: [back rank]
  - answers: true

  - chapter: Una partida corta
  # Un capítulo puede ir en su propio archivo, junto a este:
  # - include: capitulo-2.yaml
  - game:
      players: Légal - Saint Brie
      place: París
      year: 1750
      moves: >
        1. e4 e5 2. Cf3 d6 3. Ac4 Ag4 4. Cc3 g6 {diagram}
        5. Cxe5! {El caballo clavado se mueve a pesar de todo.} Axd1 6. Axf7+ Re7 7. Cd5#

  - index: true
