name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup target add wasm32-unknown-unknown
      # Each Rust release brings new pedantic lints, which must not hold up the site.
      - name: Lint
        env:
          RUSTUP_TOOLCHAIN: "1.95.0"
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
          make lint
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: make web-lint
      - name: Download the word lists
        run: |
          for game in codingame wordle daily; do .venv/bin/wordsieve play --game "$game" || test $? = 1; done
          echo "WORDSIEVE_DATA=$HOME/.cache/wordsieve" >> "$GITHUB_ENV"
      # The readers' public samples have no pinned addresses, so their tests are left out here.
      - run: make test
        env:
          PYTEST_ADDOPTS: -m "not slow and not web and not lean and not samples"
      - run: make lean-check
      - run: sudo apt-get update && sudo apt-get install -y fonts-dejavu-core fonts-inter fonts-karla fonts-lato
      - run: make web-test
        env:
          PYTEST_ADDOPTS: -k "not real_picture"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # One abi3 wheel serves Python 3.11 and every later one.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - name: Try the wheel
        shell: bash
        run: |
          pip install dist/*.whl
          wordsieve bench --game english5
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: checks
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
