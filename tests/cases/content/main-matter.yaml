title: Rooks
content: [chapter: {title: Preface, id: pre}, text: Before., main-matter: true, chapter: Files, text: "See page {page pre}."]
