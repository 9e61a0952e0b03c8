content: [figure: {moves: e4, hint: Look.}]
