# Een schaakfilm: een partij als een reeks diagrammen met onderschrift.
title: Het dubbelschaak
language: nl
input-language: nl
content:
  - movie:
      players: Réti - Tartakower
      place: Wenen
      year: 1910
      # Wil je dat Caxton de beelden kiest, geef dan "moves" of "pgn", en "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: Zwart vecht meteen om het centrum.
        - moves: 3. Pc3 dxe4 4. Pxe4 Pf6
          caption: Hij biedt paardenruil aan.
        - moves: 5. Dd3 e5 6. dxe5 Da5+
          caption: Een schaakje wint de pion terug, maar dat kost tijd.
        - moves: 7. Ld2 Dxe5 8. O-O-O Pxe4
          caption: Zwart hapt toe.
        - moves: 9. Dd8+! Kxd8 10. Lg5+
          caption: Dubbelschaak. De koning moet weg.
        - moves: 10... Kc7 11. Ld8#
          caption: De loper geeft mat op het veld waar de dame sneuvelde.
