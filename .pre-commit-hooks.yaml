- id: casewright
  name: casewright check
  description: Checks and proves the cases that use the changed files.
  entry: casewright check --affected
  language: python
  # Any file there may be a case's sheet, city, image or font.
  files: ^cases/|(^|/)casewright\.toml$
  # One process sees all files, so that a city's missions are checked once.
  require_serial: true
