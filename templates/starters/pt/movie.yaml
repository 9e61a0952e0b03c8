# Um filme de xadrez: uma partida como uma série de diagramas com legenda.
title: O xeque duplo
language: pt
input-language: pt
content:
  - movie:
      players: Réti - Tartakower
      place: Viena
      year: 1910
      # Para que o Caxton escolha os quadros, indique "moves" ou "pgn", e "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: As pretas disputam logo o centro.
        - moves: 3. Cc3 dxe4 4. Cxe4 Cf6
          caption: Oferecem a troca de cavalos.
        - moves: 5. Dd3 e5 6. dxe5 Da5+
          caption: Um xeque recupera o peão, mas custa tempo.
        - moves: 7. Bd2 Dxe5 8. O-O-O Cxe4
          caption: As pretas mordem a isca.
        - moves: 9. Dd8+! Rxd8 10. Bg5+
          caption: Xeque duplo. O rei tem de fugir.
        - moves: 10... Rc7 11. Bd8#
          caption: O bispo dá mate na casa onde a dama caiu.
