content: [chapter: Files, text: "See chapter {ref ranks}.", chapter: {title: Ranks, id: ranks, byline: A second lesson}, text: Words.]
