# Un livre : des chapitres, chacun avec ses solutions, entre une table des matières et un index.
title: Tableaux de mat
language: fr
input-language: fr
template: book
# Les clés sous "defaults" s’appliquent à tous les éléments.
defaults:
  unique: true
content:
  - contents: true

  - chapter: Le mat du couloir
  - text: Un roi qui a roqué est à l’abri de face, mais sans défense sur le côté.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Dd8+ Txd8 2. Txd8#
        themes: [back rank]
  - answers: true

  - chapter: Une partie courte
  # Un chapitre peut avoir son propre fichier, à côté de celui-ci :
  # - include: chapitre-2.yaml
  - game:
      players: Légal - Saint Brie
      place: Paris
      year: 1750
      moves: >
        1. e4 e5 2. Cf3 d6 3. Fc4 Fg4 4. Cc3 g6 {diagram}
        5. Cxe5! {Le cavalier cloué bouge quand même.} Fxd1 6. Fxf7+ Re7 7. Cd5#

  - index: true
