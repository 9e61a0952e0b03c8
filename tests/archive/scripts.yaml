title: Шахматы и σκάκι
style: {board: {pieces: freeserif}}
content:
  - text: Chess is שחמט, شطرنج and शतरंज.
  - image: {file: drawing.svg, alt: A disc}
  - figure: {moves: e4 e5}
