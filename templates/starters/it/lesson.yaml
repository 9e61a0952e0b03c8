# Una lezione: testo con figure, esempi ed esercizi. Ogni blocco comincia con un trattino.
title: La forchetta di Cavallo
subtitle: Due minacce con una mossa
language: it
input-language: it
content:
  # Una riga vuota apre un paragrafo. Usa **grassetto** e *corsivo*; {ref ID} è il numero di un altro elemento.
  - text: >
      Un Cavallo attacca fino a otto case insieme, come mostra il diagramma {ref rosa}, e
      niente può sbarrargli la strada.

      Se su due di quelle case ci sono pezzi avversari, uno dei due cadrà.

  # "legal: false" permette una scacchiera senza i Re.
  - figure:
      id: rosa
      white: Cd4
      legal: false
      marks: [reach d4]
      caption: La rosa del Cavallo.

  - box: Guarda prima gli scacchi di Cavallo.

  # Un esempio è una coppia di diagrammi: prima della soluzione e dopo.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Ce7+
      caption: Re e Donna sono su case dello stesso colore.
      after-caption: Il Re deve muovere, e la Donna è persa.

  - heading: Tocca a te
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Cc7+
        themes: [knight fork]
