title: Rooks
isbn: 978-0-306-40615-7
ebook-isbn: 978-1-4028-9462-6
content: [chapter: Files, text: Words.]
