template: book
content: [chapter: {title: How Files Are Opened, running-title: Files}, text: One., page-break: true, text: Two., page-break: true, text: Three.]
