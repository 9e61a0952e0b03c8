language: de
exercises: [{fen: 2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w, solution: Ne7+, explain: true}]
