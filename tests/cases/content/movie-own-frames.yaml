notation: algebraic
content: [movie: {frames: [{moves: e4 e5, caption: Both open.}, {moves: Nf3 Nc6, caption: Knights come out.}]}]
