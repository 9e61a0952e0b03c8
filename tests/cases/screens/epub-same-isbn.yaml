isbn: 978-0-306-40615-7
ebook-isbn: 978-0-306-40615-7
content: [text: Words.]
