content: [text: One., blank-page: true, text: Three.]
