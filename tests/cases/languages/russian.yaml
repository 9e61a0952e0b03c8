language: ru
input-language: ru
content: [game: {moves: 1. e4 e5 2. Кf3 Кc6 3. Крe2 Фe7}]
