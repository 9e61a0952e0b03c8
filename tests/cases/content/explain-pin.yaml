notation: algebraic
exercises: [{fen: 4k3/p4ppp/8/4q3/8/8/P4PPP/R4K2 w -, solution: Re1 Qxe1+ Kxe1, explain: true}]
