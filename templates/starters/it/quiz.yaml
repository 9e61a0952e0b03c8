# Un quiz. "caxton build FILE" lo controlla e scrive la scheda e le soluzioni in out/.
# Rientra con gli spazi e metti un testo tra virgolette se contiene i due punti o un #.
title: Matto in una e in due mosse
intro: Scrivi le tue mosse sotto ogni diagramma, poi guarda le soluzioni.
language: it
input-language: it
# template: classroom      # scacchiere più grandi; "caxton templates" elenca tutti i modelli
# paper: a4
# fields: [Nome, Data]
exercises:
  # Una posizione in FEN, copiata da un qualsiasi programma di scacchi.
  - fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
    goal: mate in 1
    solution: Td8#
    answer: Il Re è chiuso dai suoi stessi pedoni.

  # Una posizione data dalle mosse che vi portano, con le lettere dei pezzi di "input-language".
  - moves: 1. e4 e5 2. Cf3 d6 3. Ac4 Ag4 4. Cc3 g6 5. Cxe5 Axd1
    goal: mate in 2
    caption: Il Nero ha appena preso la Donna. Perché è stato troppo ingordo?
    solution: 6. Axf7+ Re7 7. Cd5#

  # Una posizione come elenchi di pezzi. Se manca la soluzione, la trova Caxton.
  - white: Rb6 Th1
    black: Ra8
    to-move: white
    goal: mate in 1
    hint: I Re sono già uno di fronte all’altro.
