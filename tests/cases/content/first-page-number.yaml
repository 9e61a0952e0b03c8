style: {page: {first-number: 17}}
content: [text: "See page {page far}.", page-break: true, figure: {id: far, moves: e4}]
