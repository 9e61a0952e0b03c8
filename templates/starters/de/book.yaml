# Ein Buch: Kapitel mit eigenen Lösungen, zwischen Inhaltsverzeichnis und Register.
title: Mattbilder
language: de
input-language: de
template: book
# Die Schlüssel unter "defaults" gelten für jeden Eintrag.
defaults:
  unique: true
content:
  - contents: true

  - chapter: Die Grundreihe
  - text: Nach der Rochade ist der König von vorn geschützt und von der Seite wehrlos.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Dd8+ Txd8 2. Txd8#
        themes: [back rank]
  - answers: true

  - chapter: Eine Kurzpartie
  # Ein Kapitel kann in einer eigenen Datei neben dieser stehen:
  # - include: kapitel-2.yaml
  - game:
      players: Légal - Saint Brie
      place: Paris
      year: 1750
      moves: >
        1. e4 e5 2. Sf3 d6 3. Lc4 Lg4 4. Sc3 g6 {diagram}
        5. Sxe5! {Der gefesselte Springer zieht trotzdem.} Lxd1 6. Lxf7+ Ke7 7. Sd5#

  - index: true
