content: [movie: {move-list: false, diagram: before, frames: [{moves: e4 e5, caption: Both open.}, {caption: So it stands.}]}]
