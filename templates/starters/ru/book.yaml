# Книга: главы, каждая со своими решениями, между оглавлением и указателем.
title: Типовые маты
language: ru
input-language: ru
template: book
# Ключи из "defaults" действуют на каждый элемент.
defaults:
  unique: true
content:
  - contents: true

  - chapter: Последняя горизонталь
  - text: После рокировки король укрыт спереди, но беззащитен сбоку.
  - exercises:
      - fen: 2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1
        goal: mate in 2
        solution: 1. Фd8+ Лxd8 2. Лxd8#
        themes: [back rank]
  - answers: true

  - chapter: Короткая партия
  # Главу можно вынести в отдельный файл рядом с этим:
  # - include: глава-2.yaml
  - game:
      players: Легаль - Сен-Бри
      place: Париж
      year: 1750
      moves: >
        1. e4 e5 2. Кf3 d6 3. Сc4 Сg4 4. Кc3 g6 {diagram}
        5. Кxe5! {Связанный конь всё-таки ходит.} Сxd1 6. Сxf7+ Крe7 7. Кd5#

  - index: true
