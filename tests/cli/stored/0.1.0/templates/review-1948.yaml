summary: "The later magazine: N for the Knight, and daggers for checks."
extend: review

descriptive-era: 1948
page: {masthead: underline}
text: {columns: 3, gutter: 16pt, indent: 9pt, figure-size: 140pt, opening: capitals}
type:
  title: {size: 40pt, tracking: 0.02, align: left}
  subtitle: {align: left}
  byline: {align: left}
  chapter: {tracking: 0.02, align: left}
  heading: {tracking: 0.03, align: left}
  text: {size: 9pt}
  box: {size: 9pt}
  stipulation: {face: text, tracking: 0, capitals: false}
