# Uma lição: texto com figuras, exemplos e exercícios. Cada bloco começa com um hífen.
title: O garfo de cavalo
subtitle: Duas ameaças com um lance
language: pt
input-language: pt
content:
  # Uma linha em branco abre um parágrafo. Use **negrito** e *itálico*; {ref ID} é o número de outro item.
  - text: >
      Um cavalo ataca até oito casas ao mesmo tempo, como mostra o diagrama {ref roda}, e
      nada pode fechar o seu caminho.

      Se houver peças adversárias em duas dessas casas, uma delas vai cair.

  # "legal: false" permite um tabuleiro sem reis.
  - figure:
      id: roda
      white: Cd4
      legal: false
      marks: [reach d4]
      caption: A roda do cavalo.

  - box: Veja primeiro os xeques de cavalo.

  # Um exemplo é um par de diagramas: antes da solução e depois dela.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Ce7+
      caption: O rei e a dama estão em casas da mesma cor.
      after-caption: O rei tem de fugir, e a dama está perdida.

  - heading: É a sua vez
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Cc7+
        themes: [knight fork]
