# Een les: tekst met figuren, voorbeelden en opgaven. Elk blok begint met een streepje.
title: De paardvork
subtitle: Twee dreigingen met één zet
language: nl
input-language: nl
content:
  # Een lege regel begint een alinea. Gebruik **vet** en *cursief*; {ref ID} is het nummer van een ander onderdeel.
  - text: >
      Een paard valt tot acht velden tegelijk aan, zoals diagram {ref rad} laat zien, en
      niets kan het in de weg staan.

      Staan er op twee van die velden vijandelijke stukken, dan gaat er één verloren.

  # "legal: false" staat een bord zonder koningen toe.
  - figure:
      id: rad
      white: Pd4
      legal: false
      marks: [reach d4]
      caption: Het rad van het paard.

  - box: Kijk eerst waar het paard schaak kan geven.

  # Een voorbeeld bestaat uit twee diagrammen: voor de oplossing en erna.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Pe7+
      caption: Koning en dame staan op velden van dezelfde kleur.
      after-caption: De koning moet weg, en de dame gaat verloren.

  - heading: Nu jij
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Pc7+
        themes: [knight fork]
