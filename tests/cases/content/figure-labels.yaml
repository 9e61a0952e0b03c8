content: [text: "Compare {ref a} with {ref b}.", figures: [{id: a, moves: e4, label: A}, {id: b, moves: d4, caption: The other Pawn.}]]
