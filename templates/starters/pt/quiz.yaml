# Um teste. "caxton build ARQUIVO" verifica tudo e grava a folha e as soluções em out/.
# Faça o recuo com espaços e ponha um texto entre aspas se ele tiver dois-pontos ou um #.
title: Mate em um e em dois
intro: Escreva os seus lances abaixo de cada diagrama e depois veja as soluções.
language: pt
input-language: pt
# template: classroom      # tabuleiros maiores; "caxton templates" lista todos os modelos
# paper: a4
# fields: [Nome, Data]
exercises:
  # Uma posição em FEN, copiada de qualquer programa de xadrez.
  - fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
    goal: mate in 1
    solution: Td8#
    answer: O rei está preso pelos seus próprios peões.

  # Uma posição dada pelos lances que levam a ela, com as letras das peças de "input-language".
  - moves: 1. e4 e5 2. Cf3 d6 3. Bc4 Bg4 4. Cc3 g6 5. Cxe5 Bxd1
    goal: mate in 2
    caption: As pretas acabam de capturar a dama. Por que foram gulosas demais?
    solution: 6. Bxf7+ Re7 7. Cd5#

  # Uma posição como listas de peças. Se faltar a solução, o Caxton a encontra.
  - white: Rb6 Th1
    black: Ra8
    to-move: white
    goal: mate in 1
    hint: Os reis já estão frente a frente.
