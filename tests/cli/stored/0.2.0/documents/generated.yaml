title: A Bit of Everything
template: beginners
exercises:
  - fen: 8/k1N5/8/8/8/8/8/8 w - - 0 1
    goal: give check
    solution: Nb5+

  - fen: 8/8/8/1K6/8/2bn4/8/8 w - - 0 1
    goal: safe squares of b5
    solution: a4 c4 a6 b6 c6

  - fen: 6k1/6p1/2r5/3N4/8/8/4P2P/6K1 w - - 0 1
    goal: win material
    solution: 1. Ne7+ Kf7 2. Nxc6

  - fen: 8/8/8/8/4B3/8/3q4/3N4 w - - 0 1
    goal: save d1
    solution: Bf3

  - fen: 6N1/8/6p1/8/8/8/8/8 w - - 0 1
    goal: attack g6
    solution: Ne7

  - fen: 6q1/5N2/6kp/8/1P6/7P/B4PP1/6K1 w - - 0 1
    goal: win material
    solution: 1. Ne5+ Kf5 2. Bxg8 Kxe5

  - fen: 6b1/2n1pk2/8/8/3B1b2/8/1R4P1/6K1 w - - 0 1
    goal: win material
    solution: 1. Rf2 e6 2. Rxf4+ Ke8

  - fen: 7k/8/N7/8/6nq/8/3b2PP/1B1N2KQ w - - 0 1
    goal: defend
    solution: 1. g3
