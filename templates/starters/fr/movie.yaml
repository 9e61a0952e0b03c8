# Un film d’échecs : une partie en une suite de diagrammes légendés.
title: L’échec double
language: fr
input-language: fr
content:
  - movie:
      players: Réti - Tartakower
      place: Vienne
      year: 1910
      # Pour laisser Caxton choisir les images, donnez "moves" ou "pgn", et "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: Les Noirs contestent aussitôt le centre.
        - moves: 3. Cc3 dxe4 4. Cxe4 Cf6
          caption: Ils proposent l’échange des cavaliers.
        - moves: 5. Dd3 e5 6. dxe5 Da5+
          caption: Un échec permet de regagner le pion, mais cela coûte du temps.
        - moves: 7. Fd2 Dxe5 8. O-O-O Cxe4
          caption: Les Noirs mordent à l’hameçon.
        - moves: 9. Dd8+! Rxd8 10. Fg5+
          caption: Échec double. Le roi doit bouger.
        - moves: 10... Rc7 11. Fd8#
          caption: Le fou mate sur la case où la dame est tombée.
