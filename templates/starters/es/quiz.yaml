# Una hoja de ejercicios. "caxton build ARCHIVO" la comprueba y la escribe en out/ con sus soluciones.
# Sangra con espacios, y pon un texto entre comillas si lleva dos puntos o un #.
title: Mate en una y en dos
intro: Escribe tus jugadas debajo de cada diagrama y luego mira las soluciones.
language: es
input-language: es
# template: classroom      # tableros más grandes; "caxton templates" muestra todas las plantillas
# paper: a4
# fields: [Nombre, Fecha]
exercises:
  # Una posición en FEN, copiada de cualquier programa de ajedrez.
  - fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
    goal: mate in 1
    solution: Td8#
    answer: Al rey lo encierran sus propios peones.

  # Una posición dada por las jugadas que llevan a ella, con las letras de las piezas de "input-language".
  - moves: 1. e4 e5 2. Cf3 d6 3. Ac4 Ag4 4. Cc3 g6 5. Cxe5 Axd1
    goal: mate in 2
    caption: Las negras acaban de capturar la dama. ¿Por qué les sale cara la avaricia?
    solution: 6. Axf7+ Re7 7. Cd5#

  # Una posición como listas de piezas. Si falta la solución, Caxton la encuentra.
  - white: Rb6 Th1
    black: Ra8
    to-move: white
    goal: mate in 1
    hint: Los reyes ya están frente a frente.
