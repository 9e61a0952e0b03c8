# Ein Quiz. "caxton build DATEI" prüft es und schreibt das Blatt und die Lösungen nach out/.
# Rücke mit Leerzeichen ein. Setze einen Text in Anführungszeichen, wenn er einen Doppelpunkt oder ein # enthält.
title: Matt in einem und in zwei Zügen
intro: Schreibe deine Züge unter jedes Diagramm und sieh dann in den Lösungen nach.
language: de
input-language: de
# template: classroom      # größere Bretter; "caxton templates" nennt alle Vorlagen
# paper: a4
# fields: [Name, Datum]
exercises:
  # Eine Stellung als FEN, aus einem beliebigen Schachprogramm kopiert.
  - fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
    goal: mate in 1
    solution: Td8#
    answer: Die eigenen Bauern sperren den König ein.

  # Eine Stellung als die Züge, die zu ihr führen, mit den Figurenbuchstaben von "input-language".
  - moves: 1. e4 e5 2. Sf3 d6 3. Lc4 Lg4 4. Sc3 g6 5. Sxe5 Lxd1
    goal: mate in 2
    caption: Schwarz hat gerade die Dame geschlagen. Warum war das zu gierig?
    solution: 6. Lxf7+ Ke7 7. Sd5#

  # Eine Stellung als Listen von Steinen. Fehlt die Lösung, findet Caxton sie.
  - white: Kb6 Th1
    black: Ka8
    to-move: white
    goal: mate in 1
    hint: Die Könige stehen sich schon gegenüber.
