content: [text: "**Right ⎺**"]
