name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # uv's own Python needs no libraries of the runner's, and so neither does the download.
  UV_PYTHON: "3.13"
  UV_PYTHON_PREFERENCE: only-managed

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      # The game names the encoding of each file that it opens, but the tests do not.
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: uv run --locked pytest -n auto

  download:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - run: uv run --locked python -m tools.bundle
      - run: uv run --locked python -m tools.bundle.smoke
      - uses: actions/upload-artifact@v6
        with:
          name: Counterblow-${{ runner.os }}-${{ runner.arch }}
          path: dist/*
          compression-level: 0
          if-no-files-found: error
