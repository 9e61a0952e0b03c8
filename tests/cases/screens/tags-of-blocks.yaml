content: [heading: Values, list: [One], table: {head: [Piece], rows: [[Rook]]}]
