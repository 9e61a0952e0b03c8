content: [text: "Table {ref worth} has the values.", table: {id: worth, caption: Values, head: [Piece, Pawns], rows: [[Rook, 5], [Queen, 9]]}]
