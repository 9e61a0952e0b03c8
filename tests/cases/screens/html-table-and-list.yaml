content: [table: {head: [Piece, Pawns], rows: [[Rook, 5]]}, numbered-list: {start: 3, items: [Look, [Twice]]}]
