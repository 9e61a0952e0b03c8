# The house style of the 1940s. Every setting is here, and every other template starts from these.
summary: "The default: a magazine of the early 1940s, with Kt and ch."

paper: letter
margins: {top: 40pt, bottom: 32pt, left: 48pt, right: 48pt, mirrored: false}
notation: descriptive
descriptive-era: 1945
move-numbers: game
grid: auto
answers: end
fields: []

faces: {text: TeX Gyre Schola, heads: League Spartan, figurines: Noto Sans Symbols 2}
colours: {ink: black, accent: black}

# Each may have face, size, spacing, tracking, bold, italic, capitals, accent and align.
type:
  title: {face: heads, size: 44pt, spacing: 1, tracking: 0.07, bold: true, capitals: true, accent: true, align: centre}
  subtitle: {size: 11.5pt, italic: true, align: centre}
  byline: {face: heads, size: 9pt, tracking: 0.12, bold: true, capitals: true, align: centre}
  intro: {size: 9.5pt, spacing: 1.22, align: justified}
  chapter: {face: heads, size: 30pt, spacing: 1.05, tracking: 0.07, bold: true, capitals: true, accent: true, align: centre}
  heading: {face: heads, size: 15pt, spacing: 1.1, tracking: 0.07, bold: true, capitals: true, accent: true, align: centre}
  subheading: {face: heads, size: 10.5pt, spacing: 1.15, tracking: 0.06, bold: true, capitals: true, accent: true}
  text: {size: 10pt, spacing: 1.26, align: justified}
  box: {size: 10pt, spacing: 1.26, bold: true, align: centre}
  number: {face: heads, size: 18pt, bold: true, accent: true}
  stipulation: {face: heads, size: 8.5pt, tracking: 0.03, bold: true, capitals: true}
  caption: {size: 8.5pt, spacing: 1.22, align: justified}
  source: {size: 7.5pt, spacing: 1.15, italic: true}
  key: {size: 9pt, spacing: 1.26}
  key-number: {face: heads, size: 15pt, bold: true, accent: true}
  running: {face: heads, size: 7.5pt, tracking: 0.14, bold: true, capitals: true}
  note: {size: 8pt, spacing: 1.22, align: justified}

board:
  coordinates: none
  turn-sign: false
  squares: hatched
  hatch-lines: 7
  light: white
  # dark: black for hatching, and a light grey for flat squares
  frame: double
  frame-colour: black
  mark-colour: black
  # pieces: noto
  face: League Spartan

page: {masthead: rules, running: foot, first-number: 1, open-right: false, number-chapters: false}

text: {columns: 2, gutter: 20pt, indent: 11pt, figure-size: 160pt, opening: initial, hyphenate: true}

exercises:
  layout: quiz
  source: key
  across: 3
  most-across: 4
  most-on-page: 12
  smallest: 38mm
  largest: 115mm
  gutter: 14pt
  lines: true
  line-height: 13pt
  fill-page: false
  qr-code: false
  qr-size: 17mm

key: {columns: 3, diagrams: auto, diagram-size: 34mm, explain: false}

# Any stock phrase can be replaced here: `solutions: Answers`.
phrases: {}
