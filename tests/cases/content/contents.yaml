title: Rooks
content: [contents: true, part: Openings, chapter: Files, text: One., chapter: Ranks, text: Two.]
