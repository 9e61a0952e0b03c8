title: Rooks
content: [chapter: Files, text: "Room.{note And time.}", chapter: Ranks, text: Words.]
