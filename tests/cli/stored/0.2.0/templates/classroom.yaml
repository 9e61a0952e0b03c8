summary: Six large diagrams with coordinates, a side-to-move sign and name fields, in algebraic.
extend: review

margins: {top: 38pt, bottom: 32pt, left: 44pt, right: 44pt}
notation: algebraic
move-numbers: from-1
fields: [Name, Class, Date]
board: {coordinates: algebraic, turn-sign: true}
page: {masthead: underline}
text: {columns: 2, gutter: 24pt, indent: 0pt, figure-size: 175pt, opening: plain, hyphenate: false}
exercises:
  {across: 3, most-across: 3, most-on-page: 6, smallest: 48mm, largest: 130mm, gutter: 12pt, line-height: 19pt, fill-page: true}
key: {columns: 3, diagram-size: 31mm, explain: true}
type:
  title: {size: 30pt, tracking: 0.01, capitals: false, align: left}
  subtitle: {size: 12pt, align: left}
  byline: {align: left}
  intro: {size: 11pt, spacing: 1.25, align: left}
  chapter: {size: 26pt, tracking: 0.01, capitals: false, align: left}
  heading: {size: 18pt, tracking: 0.01, capitals: false, align: left}
  subheading: {size: 13.5pt, tracking: 0.01, capitals: false}
  text: {size: 11pt, spacing: 1.3, align: left}
  box: {size: 11pt}
  number: {size: 20pt}
  stipulation: {size: 11.5pt, tracking: 0.01, capitals: false}
  caption: {size: 10pt, align: left}
  source: {size: 9pt}
  key: {size: 10.5pt, spacing: 1.3}
  key-number: {size: 17pt}
  note: {size: 9pt, align: left}
