# Una lección: texto con figuras, ejemplos y ejercicios. Cada bloque empieza con un guion.
title: El ataque doble de caballo
subtitle: Dos amenazas con una jugada
language: es
input-language: es
content:
  # Una línea en blanco abre un párrafo. Usa **negrita** y *cursiva*; {ref ID} es el número de otro elemento.
  - text: >
      Un caballo ataca hasta ocho casillas a la vez, como muestra el diagrama {ref rueda}, y
      nada puede cerrarle el paso.

      Si hay piezas rivales en dos de esas casillas, una de ellas caerá.

  # "legal: false" permite un tablero sin reyes.
  - figure:
      id: rueda
      white: Cd4
      legal: false
      marks: [reach d4]
      caption: La rueda del caballo.

  - box: Mira primero los jaques de caballo.

  # Un ejemplo es un par de diagramas: antes de la solución y después.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Ce7+
      caption: El rey y la dama están en casillas del mismo color.
      after-caption: El rey tiene que moverse, y la dama cae.

  - heading: Te toca
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Cc7+
        themes: [knight fork]
