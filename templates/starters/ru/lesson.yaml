# Урок: текст с рисунками, примерами и заданиями. Каждый блок начинается с дефиса.
title: Коневая вилка
subtitle: Две угрозы одним ходом
language: ru
input-language: ru
content:
  # Пустая строка начинает абзац. Есть **полужирный** и *курсив*; {ref ID} — номер другого элемента.
  - text: >
      Конь бьёт до восьми полей сразу, как видно на диаграмме {ref koleso}, и
      преградить ему путь невозможно.

      Если на двух таких полях стоят чужие фигуры, одна из них погибнет.

  # "legal: false" разрешает доску без королей.
  - figure:
      id: koleso
      white: Кd4
      legal: false
      marks: [reach d4]
      caption: Колесо коня.

  - box: Сначала проверьте шахи конём.

  # Пример состоит из двух диаграмм: до решения и после него.
  - example:
      fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w - - 0 1
      goal: win queen
      solution: 1. Кe7+
      caption: Король и ферзь стоят на полях одного цвета.
      after-caption: Король должен уйти, и ферзь погибает.

  - heading: Ваш ход
  - exercises:
      - fen: r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1
        goal: win material
        solution: 1. Кc7+
        themes: [knight fork]
