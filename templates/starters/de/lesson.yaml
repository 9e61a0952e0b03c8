# Eine Lektion: Text mit Abbildungen, Beispielen und Aufgaben. Jeder Block beginnt mit einem Strich.
title: Die Springergabel
subtitle: Zwei Drohungen mit einem Zug
language: de
input-language: de
content:
  # Eine Leerzeile beginnt einen Absatz. Es gibt **fett** und *kursiv*; {ref ID} ist die Nummer eines anderen Eintrags.
  - text: >
      Ein Springer greift bis zu acht Felder zugleich an, wie Diagramm {ref rad} zeigt, und
      nichts kann ihm den Weg versperren.

      Stehen auf zwei dieser Felder gegnerische Figuren, geht eine davon verloren.

  # "legal: false" erlaubt ein Brett ohne Könige.
  - figure:
      id: rad
      white: Sd4
      legal: false
      marks: [reach d4]
      caption: Das Springerrad.

  - box: Prüfe zuerst die Springerschachs.

  # Ein Beispiel besteht aus zwei Diagrammen: vor der Lösung und danach.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Se7+
      caption: König und Dame stehen auf Feldern derselben Farbe.
      after-caption: Der König muss ziehen, und die Dame geht verloren.

  - heading: Du bist dran
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Sc7+
        themes: [knight fork]
