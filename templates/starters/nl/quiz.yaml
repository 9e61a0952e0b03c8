# Een quiz. "caxton build BESTAND" controleert hem en schrijft het werkblad en de oplossingen naar out/.
# Spring in met spaties en zet een tekst tussen aanhalingstekens als er een dubbele punt of een # in staat.
title: Mat in één en in twee
intro: Schrijf je zetten onder elk diagram en kijk dan bij de oplossingen.
language: nl
input-language: nl
# template: classroom      # grotere borden; "caxton templates" toont alle sjablonen
# paper: a4
# fields: [Naam, Datum]
exercises:
  # Een stelling als FEN, gekopieerd uit een schaakprogramma.
  - fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
    goal: mate in 1
    solution: Td8#
    answer: De eigen pionnen sluiten de koning op.

  # Een stelling als de zetten die ertoe leiden, met de stukletters van "input-language".
  - moves: 1. e4 e5 2. Pf3 d6 3. Lc4 Lg4 4. Pc3 g6 5. Pxe5 Lxd1
    goal: mate in 2
    caption: Zwart heeft net de dame geslagen. Waarom was dat te gulzig?
    solution: 6. Lxf7+ Ke7 7. Pd5#

  # Een stelling als lijsten van stukken. Ontbreekt de oplossing, dan zoekt Caxton die.
  - white: Kb6 Th1
    black: Ka8
    to-move: white
    goal: mate in 1
    hint: De koningen staan al tegenover elkaar.
