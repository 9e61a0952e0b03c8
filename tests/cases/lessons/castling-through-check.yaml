- fen: 4kr2/8/8/8/8/8/8/R3K2R w KQ
  parts: [can castle short, can castle long]
