# Un quiz. "caxton build FICHIER" le vérifie, puis écrit la fiche et ses solutions dans out/.
# Indentez avec des espaces, et mettez un texte entre guillemets droits s’il contient un deux-points ou un #.
title: Mat en un et en deux coups
intro: Écrivez vos coups sous chaque diagramme, puis regardez les solutions.
language: fr
input-language: fr
# template: classroom      # échiquiers plus grands ("caxton templates" liste tous les modèles)
# paper: a4
# fields: [Nom, Date]
exercises:
  # Une position en FEN, copiée depuis n’importe quel logiciel d’échecs.
  - fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
    goal: mate in 1
    solution: Td8#
    answer: Le roi est enfermé par ses propres pions.

  # Une position donnée par les coups qui y mènent, avec les lettres des pièces de "input-language".
  - moves: 1. e4 e5 2. Cf3 d6 3. Fc4 Fg4 4. Cc3 g6 5. Cxe5 Fxd1
    goal: mate in 2
    caption: Les Noirs viennent de prendre la dame. Pourquoi était-ce trop gourmand ?
    solution: 6. Fxf7+ Re7 7. Cd5#

  # Une position en listes de pièces. Si la solution manque, Caxton la trouve.
  - white: Rb6 Th1
    black: Ra8
    to-move: white
    goal: mate in 1
    hint: Les rois se font déjà face.
