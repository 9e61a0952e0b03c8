# A change to one file can break a document that includes it, so the folders in `args` are checked whole.
- id: caxton
  name: Check chess exercises
  description: Checks that each position is legal and that each solution works. Caxton must be installed.
  entry: caxton check --strict
  language: system
  args: [.]
  pass_filenames: false
  files: (?i)\.(ya?ml|json|md|markdown|pgn|epd|fen|csv|tsv|olv)(\.gz|\.zst)?$
