language: nl
input-language: nl
exercises: [{fen: 2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w, goal: win queen, solution: Pe7+}]
