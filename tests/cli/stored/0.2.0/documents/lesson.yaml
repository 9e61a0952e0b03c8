# A lesson: text with figures, examples and exercises. Each block starts with a dash.
title: The Knight Fork
subtitle: Two threats with one move
content:
  # A blank line starts a paragraph. Use **bold** and *italic*; {ref ID} is another item's number.
  - text: >
      A Knight attacks up to eight squares at once, as diagram {ref wheel} shows, and
      nothing can stand in his way.

      When two of those squares hold enemy men, one of them must fall.

  # "legal: false" allows a board without Kings.
  - figure:
      id: wheel
      white: Nd4
      legal: false
      marks: [reach d4]
      caption: The Knight's wheel.

  - box: Look first at the Knight's checks.

  # An example is a pair of diagrams: before the solution, and after it.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Ne7+
      caption: King and Queen stand on squares of one colour.
      after-caption: The King must move, and the Queen is lost.

  - heading: Your Turn
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Nc7+
        themes: [knight fork]
