# Casewright with its own Python and Pango, the same on Windows, macOS and Linux:
#   conda env create -f requirements/environment.yml
name: casewright
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.13
  - pango>=1.50
  - pip
  - pip:
      - -r runtime.txt
      - ..
