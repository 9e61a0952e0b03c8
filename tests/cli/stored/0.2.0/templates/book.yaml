summary: A 6 x 9 in book with mirrored margins, running heads and figurines.
extend: review

paper: 6x9in
margins: {top: 38pt, bottom: 40pt, left: 58pt, right: 44pt, mirrored: true}
notation: figurine
page: {masthead: plain, running: head, open-right: true}
text: {columns: 1, indent: 12pt, figure-size: 142pt}
exercises: {across: 2, most-across: 2, most-on-page: 6, smallest: 41mm, largest: 80mm, gutter: 18pt, lines: false}
key: {columns: 2}
type:
  title: {size: 30pt, spacing: 1.1}
  intro: {size: 10pt, spacing: 1.3}
  chapter: {size: 21pt, spacing: 1.15}
  heading: {size: 12.5pt, tracking: 0.1}
  subheading: {face: text, size: 10.5pt, tracking: 0, capitals: false}
  text: {size: 10pt, spacing: 1.32}
  box: {size: 10pt, bold: false, italic: true}
  number: {size: 15pt}
  key-number: {size: 13pt}
  running: {size: 7pt}
