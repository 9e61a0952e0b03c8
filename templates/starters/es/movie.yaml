# Una película de ajedrez: una partida como serie de diagramas comentados.
title: El jaque doble
language: es
input-language: es
content:
  - movie:
      players: Réti - Tartakower
      place: Viena
      year: 1910
      # Para que Caxton elija los fotogramas, indica "moves" o "pgn", y "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: Las negras disputan el centro enseguida.
        - moves: 3. Cc3 dxe4 4. Cxe4 Cf6
          caption: Ofrecen el cambio de caballos.
        - moves: 5. Dd3 e5 6. dxe5 Da5+
          caption: Un jaque recupera el peón, pero cuesta tiempo.
        - moves: 7. Ad2 Dxe5 8. O-O-O Cxe4
          caption: Las negras muerden el anzuelo.
        - moves: 9. Dd8+! Rxd8 10. Ag5+
          caption: Jaque doble. El rey tiene que moverse.
        - moves: 10... Rc7 11. Ad8#
          caption: El alfil da mate en la casilla donde cayó la dama.
