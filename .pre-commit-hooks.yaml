- id: puzzlepress-check
  name: puzzlepress check
  description: Report every problem in a Puzzlepress site's content.
  language: python
  entry: puzzlepress check
  # A change to one file can break another, so the whole site is checked.
  pass_filenames: false
  files: (^|/)content/
