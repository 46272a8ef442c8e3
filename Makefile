PYTHON ?= python3
BIN := .venv/bin
BUILD_INPUTS := pyproject.toml Cargo.toml Cargo.lock $(shell find rust -name '*.rs' -o -name '*.toml')

.PHONY: demo test slow-test lint check book openings cross-check

demo: .venv/installed  # Set up, play the packaged list, and write the submission.
	$(BIN)/wordsieve play
	$(BIN)/wordsieve bench
	$(BIN)/wordsieve export -o submission.py

test: .venv/installed-dev
	cargo test --locked -p wordsieve-core
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

slow-test: .venv/installed-dev  # The long proofs, the full referee run, and installs.
	$(BIN)/pytest -m slow

lint: .venv/installed-dev
	cargo fmt --check
	PYO3_PYTHON=$(CURDIR)/$(BIN)/python cargo clippy --locked --all-targets -- -D warnings
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy --strict
	$(BIN)/python -m mypy.stubtest wordsieve._native

check: lint test

cross-check: .venv/installed-dev  # The port, or the copy PORT=my_bot.py, against the engine.
	WORDSIEVE_PORT='$(PORT)' $(BIN)/pytest --quiet tests/test_cross_check.py

book: .venv/installed  # Plan the CodinGame tree again, and pack it into the ready file.
	$(BIN)/wordsieve solve --game codingame --effort high --max-guesses 6 -o .venv/tree.txt
	$(BIN)/wordsieve export --tree .venv/tree.txt -o python/wordsieve/port/codingame.py

openings: .venv/installed  # Work out the stored advice on the first guess again.
	$(BIN)/python -m wordsieve.coach.openings

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
