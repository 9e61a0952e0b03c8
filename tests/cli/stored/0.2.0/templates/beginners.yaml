summary: Four large grey boards that take pencil, the question in large plain words, and room to write.
extend: classroom

margins: {top: 34pt, bottom: 28pt, left: 40pt, right: 40pt}
fields: [Name, Date]
board: {squares: flat, dark: 20%, frame: single}
text: {columns: 1, figure-size: 68mm}
exercises: {across: 2, most-across: 2, most-on-page: 4, smallest: 62mm, largest: 140mm, gutter: 22pt, line-height: 24pt}
key: {columns: 3, diagram-size: 38mm}
type:
  subtitle: {size: 14pt, italic: false}
  intro: {size: 13pt, spacing: 1.3}
  text: {size: 13pt, spacing: 1.35}
  box: {size: 13pt}
  subheading: {size: 15pt}
  number: {size: 22pt}
  stipulation: {face: text, size: 13pt, tracking: 0, bold: false}
  caption: {size: 13pt, spacing: 1.25}
