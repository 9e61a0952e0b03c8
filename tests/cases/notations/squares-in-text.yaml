content: [figure: {moves: e4, caption: "The Pawn looks at @d5."}]
