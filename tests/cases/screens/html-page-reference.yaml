content: [text: "See {page far}.{note A note.}", heading: {title: Far Away, id: far}, text: Here.]
