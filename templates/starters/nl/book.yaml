# Een boek: hoofdstukken met elk hun eigen oplossingen, tussen een inhoudsopgave en een register.
title: Matbeelden
language: nl
input-language: nl
template: book
# De sleutels onder "defaults" gelden voor elk onderdeel.
defaults:
  unique: true
content:
  - contents: true

  - chapter: De onderste rij
  - text: Na de rokade is de koning van voren veilig, maar van opzij weerloos.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Dd8+ Txd8 2. Txd8#
        themes: [back rank]
  - answers: true

  - chapter: Een korte partij
  # Een hoofdstuk kan in een eigen bestand staan, naast dit bestand:
  # - include: hoofdstuk-2.yaml
  - game:
      players: Légal - Saint Brie
      place: Parijs
      year: 1750
      moves: >
        1. e4 e5 2. Pf3 d6 3. Lc4 Lg4 4. Pc3 g6 {diagram}
        5. Pxe5! {Het gepende paard gaat toch weg.} Lxd1 6. Lxf7+ Ke7 7. Pd5#

  - index: true
