content: [subheading: Advice, quote: {text: Look before you move., source: Alder}, box: Castle early.]
