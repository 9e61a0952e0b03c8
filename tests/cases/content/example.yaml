content: [example: {moves: f3 e5 g4, solution: Qh4#, caption: The wrong diagonal is open., after-caption: Nothing can come between.}]
