content: [text: "See {ref rok}.", figure: {id: rook, moves: e4}]
