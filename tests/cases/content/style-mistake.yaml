style: {text: {colums: 2}, margins: {top: 12}}
content: [text: Words.]
