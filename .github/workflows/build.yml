name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  GRADVIZ_INSTALL_LIBRARIES: "yes"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: python scripts/lint.py
      - run: python scripts/test.py
      - run: python scripts/check_install.py

  build:
    strategy:
      fail-fast: false
      matrix:
        # An app runs only on a Linux at least as new as the one that built it.
        include:
          - { os: ubuntu-22.04, program: dist/gradviz/gradviz }
          - { os: macos-latest, program: dist/gradviz.app/Contents/MacOS/gradviz }
          - { os: windows-latest, program: dist/gradviz/gradviz.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python scripts/build.py
      - run: ${{ matrix.program }} fit houses --json | grep converged
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb openbox xdotool
          .venv/bin/python scripts/check_bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/gradviz-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" gradviz-* --clobber
