# Шахматный диафильм: партия в виде ряда диаграмм с подписями.
title: Двойной шах
language: ru
input-language: ru
content:
  - movie:
      players: Рети - Тартаковер
      place: Вена
      year: 1910
      # Чтобы Caxton сам выбрал кадры, укажите "moves" или "pgn" и "frames: 10".
      frames:
        - moves: 1. e4 c6 2. d4 d5
          caption: Чёрные сразу борются за центр.
        - moves: 3. Кc3 dxe4 4. Кxe4 Кf6
          caption: Они предлагают размен коней.
        - moves: 5. Фd3 e5 6. dxe5 Фa5+
          caption: Шах позволяет отыграть пешку, но на это уходит время.
        - moves: 7. Сd2 Фxe5 8. O-O-O Кxe4
          caption: Чёрные попадаются на приманку.
        - moves: 9. Фd8+! Крxd8 10. Сg5+
          caption: Двойной шах. Король должен уйти.
        - moves: 10... Крc7 11. Сd8#
          caption: Слон ставит мат на поле, где погиб ферзь.
