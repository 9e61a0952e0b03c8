notation: algebraic
content:
  - game:
      moves: |
        1 P-K4   P-K4     3 B-Kt5  P-QR3
        2 Kt-KB3 Kt-QB3   4 B-R4   Kt-B3
