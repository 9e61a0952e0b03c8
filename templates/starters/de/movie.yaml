# Ein Schachfilm: eine Partie als Folge von Diagrammen mit Bildtext.
title: Das Doppelschach
language: de
input-language: de
content:
  - movie:
      players: Réti - Tartakower
      place: Wien
      year: 1910
      # Soll Caxton die Bilder wählen, gib "moves" oder "pgn" an, dazu "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: Schwarz kämpft sofort um das Zentrum.
        - moves: 3. Sc3 dxe4 4. Sxe4 Sf6
          caption: Er bietet den Tausch der Springer an.
        - moves: 5. Dd3 e5 6. dxe5 Da5+
          caption: Ein Schach holt den Bauern zurück, doch das kostet Zeit.
        - moves: 7. Ld2 Dxe5 8. O-O-O Sxe4
          caption: Schwarz beißt an.
        - moves: 9. Dd8+! Kxd8 10. Lg5+
          caption: Doppelschach. Der König muss ziehen.
        - moves: 10... Kc7 11. Ld8#
          caption: Der Läufer setzt auf dem Feld matt, auf dem die Dame fiel.
