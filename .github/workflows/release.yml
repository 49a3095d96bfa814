name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup update stable
      - name: Pack the program
        if: runner.os == 'Linux'
        run: packaging/build dist
      - name: Pack the program
        if: runner.os != 'Linux'
        run: packaging/archive dist
      - name: Build the wheel, and try it
        run: |
          pip install maturin
          maturin build --release --locked --manifest-path crates/python/Cargo.toml --out dist
          pip install dist/*.whl
          python -c "import hedgerow; assert hedgerow.generate(size=9).solve()"
      - name: Build the source package
        if: runner.os == 'Linux'
        run: maturin sdist --manifest-path crates/python/Cargo.toml --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: hedgerow-${{ runner.os }}
          path: dist
