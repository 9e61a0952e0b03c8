title: Notes
style: {page: {running: none}}
content: [text: One., page-break: true, text: Two.]
