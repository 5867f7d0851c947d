name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements/*.txt
      - run: make test

  cases:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
          fetch-depth: 0
      # actionlint does not know the form `$/`, which zizmor prefers.
      - uses: ./ # zizmor: ignore[self-repository]
        with:
          strict: true
          print: true
          diff: true
          build: true
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: pdfs
          path: build/**/*.pdf
          if-no-files-found: error

  # The way in for writers, on the systems that they use.
  install:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      # The other two runners come with conda.
      - if: runner.os == 'macOS'
        run: brew install --cask miniforge
      - run: |
          conda="conda"
          [ "$RUNNER_OS" != Windows ] || conda="$CONDA/Scripts/conda.exe"
          "$conda" env create -f requirements/environment.yml
          "$conda" run -n casewright casewright new crime-story cases/first
          "$conda" run -n casewright casewright check cases --strict
          "$conda" run -n casewright casewright build cases
