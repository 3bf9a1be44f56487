name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where glibc is as new as the builder's, hence the old Ubuntu.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          python packaging/dev.py packages | xargs sudo apt-get install --yes --no-install-recommends
      - run: python packaging/dev.py test
      - if: runner.os == 'Linux'
        run: python packaging/dev.py check
      - run: python packaging/dev.py installs
      - run: python packaging/dev.py build
      - run: python packaging/dev.py smoke
      - uses: actions/upload-artifact@v4
        with:
          name: simpleworld-${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the version, and write the checksums
        run: sha256sum "simpleworld-${GITHUB_REF_NAME#v}"-* > SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes simpleworld-* SHA256SUMS
