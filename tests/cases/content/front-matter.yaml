title: Rooks
author: Alder
template: book
publisher: Birch Press
copyright: Copyright by Alder.
isbn: 978-0-306-40615-7
dedication: For Cedar
content: [chapter: Files, text: Words.]
