content: [heading: <b> & co, text: "**Bold**, *italic*{br}and <i>plain</i>."]
