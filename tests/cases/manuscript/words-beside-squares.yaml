notation: algebraic
content:
  - figure: {moves: 1. e4 e5 2. Bc4, caption: White has a black Bishop at QB1.}
  - game: {moves: "1. P-K4 P-K4 {White plays Kt-KB3— K5 is then attacked.}"}
  - text: After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5→ d5 5. exd5 it is sharp.
  - text: He attacks White's K4 and Q4 will be his own. Black's K4 and Q4 are weak.
  - chapter: Names
  - text: 1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-B4 B-B4 4. P-B3 is usual. Black's defence is 4...Kt-B3 5. P-Q4 PxP.
  - text: There 4. P-Q4 PxP is the rule in the Scotch Gambit.
