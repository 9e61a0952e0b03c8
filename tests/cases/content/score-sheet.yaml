content: [score-sheet: 6]
