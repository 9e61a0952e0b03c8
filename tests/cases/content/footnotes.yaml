content: [text: "A Rook needs room.{note So does a Bishop.}", page-break: true, text: "A Knight does not.{note It jumps.}"]
