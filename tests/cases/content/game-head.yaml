content:
  - game: {white: Alder, black: Birch, white-elo: 1500, black-elo: 1400, event: Club Cup, place: Vienna, year: 1910, opening: Open Game, eco: C20, annotator: Cedar, moves: e4 e5}
