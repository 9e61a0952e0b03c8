# Un libro: capitoli, ciascuno con le sue soluzioni, tra un sommario e un indice analitico.
title: Quadri di matto
language: it
input-language: it
template: book
# Le chiavi sotto "defaults" valgono per ogni elemento.
defaults:
  unique: true
content:
  - contents: true

  - chapter: Il matto del corridoio
  - text: Il Re arroccato è al sicuro di fronte, ma indifeso di lato.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Dd8+ Txd8 2. Txd8#
        themes: [back rank]
  - answers: true

  - chapter: Una partita breve
  # Un capitolo può stare in un file a parte, accanto a questo:
  # - include: capitolo-2.yaml
  - game:
      players: Légal - Saint Brie
      place: Parigi
      year: 1750
      moves: >
        1. e4 e5 2. Cf3 d6 3. Ac4 Ag4 4. Cc3 g6 {diagram}
        5. Cxe5! {Il Cavallo inchiodato muove lo stesso.} Axd1 6. Axf7+ Re7 7. Cd5#

  - index: true
