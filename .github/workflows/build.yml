name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
        python: ["3.11", "3.x"] # The oldest that is supported, and the newest.
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: python build/run.py play --self-test
      - run: python build/run.py test

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - name: Build for older systems too
        run: |
          python build/run.py package --portable
          python build/run.py verify app
          tar -czf Hardway-linux-x86_64.tar.gz --transform 's/^dist/Hardway/' dist
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: Hardway-*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python build/run.py package
      - run: dist/craps.exe --self-test
      - run: dist/Hardway.exe --self-test
      - run: python -m zipfile --create Hardway-windows-x64.zip dist/*
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: Hardway-*.zip
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-15, processor: apple-silicon }
          - { runner: macos-15-intel, processor: intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python build/run.py package
      - run: dist/Hardway.app/Contents/MacOS/craps --self-test
      - run: echo quit | "dist/Hardway Text.command" --no-save
      - name: Zip it, keeping links and the right to run
        run: |
          rm -r dist/Hardway
          ditto -c -k dist "Hardway-macos-${{ matrix.processor }}.zip"
      - uses: actions/upload-artifact@v4
        with:
          name: macos-${{ matrix.processor }}
          path: Hardway-*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import game; print(game.__version__)')"
      - uses: actions/download-artifact@v4
        with:
          path: apps
          merge-multiple: true
      - name: Attach the apps to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd apps && sha256sum Hardway-* >SHA256SUMS)
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" apps/* --clobber
