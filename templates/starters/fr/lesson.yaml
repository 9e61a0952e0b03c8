# Une leçon : du texte avec des figures, des exemples et des exercices. Chaque bloc commence par un tiret.
title: La fourchette du cavalier
subtitle: Deux menaces en un coup
language: fr
input-language: fr
content:
  # Une ligne vide ouvre un paragraphe. Utilisez **gras** et *italique*. {ref ID} est le numéro d’un autre élément.
  - text: >
      Un cavalier attaque jusqu’à huit cases à la fois, comme le montre le diagramme {ref rosace}, et
      rien ne peut lui barrer la route.

      Si deux de ces cases portent des pièces adverses, l’une d’elles va tomber.

  # "legal: false" permet un échiquier sans rois.
  - figure:
      id: rosace
      white: Cd4
      legal: false
      marks: [reach d4]
      caption: La rosace du cavalier.

  - box: Regardez d’abord les échecs du cavalier.

  # Un exemple est une paire de diagrammes : avant la solution, et après.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Ce7+
      caption: Le roi et la dame sont sur des cases de même couleur.
      after-caption: Le roi doit bouger, et la dame est perdue.

  - heading: À vous de jouer
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Cc7+
        themes: [knight fork]
