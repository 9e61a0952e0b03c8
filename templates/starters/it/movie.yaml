# Un film di scacchi: una partita come serie di diagrammi con didascalia.
title: Lo scacco doppio
language: it
input-language: it
content:
  - movie:
      players: Réti - Tartakower
      place: Vienna
      year: 1910
      # Per far scegliere i fotogrammi a Caxton, indica "moves" o "pgn", e "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: Il Nero lotta subito per il centro.
        - moves: 3. Cc3 dxe4 4. Cxe4 Cf6
          caption: Offre il cambio dei Cavalli.
        - moves: 5. Dd3 e5 6. dxe5 Da5+
          caption: Uno scacco recupera il pedone, ma costa tempo.
        - moves: 7. Ad2 Dxe5 8. O-O-O Cxe4
          caption: Il Nero abbocca.
        - moves: 9. Dd8+! Rxd8 10. Ag5+
          caption: Scacco doppio. Il Re deve muovere.
        - moves: 10... Rc7 11. Ad8#
          caption: L’Alfiere dà matto sulla casa dove è caduta la Donna.
