isbn: 978-0-306-40615-8
content: [text: Words.]
