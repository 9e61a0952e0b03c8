# To change or remove one file can break a document that names it, so the folders in `args` are always checked whole.
- id: caxton
  name: Check chess exercises
  description: Checks that each position is legal and that each solution works. Caxton must be installed.
  entry: caxton check --strict
  language: system
  args: [.]
  pass_filenames: false
  always_run: true
