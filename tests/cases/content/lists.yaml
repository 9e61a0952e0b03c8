content: [list: [Pieces, [Rook, Knight], Pawns], numbered-list: {start: 4, items: [Look, Think]}]
