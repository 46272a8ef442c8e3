PYTHON ?= python3
BIN := .venv/bin
BUILD_INPUTS := pyproject.toml Cargo.toml Cargo.lock $(shell find rust/core rust/coach rust/checker rust/bindings -type f)

SITE_PORT ?= 8000
# A cargo that has the WebAssembly target.
WEB_CARGO ?= cargo
WASM := wasm32-unknown-unknown
# The checkers of JavaScript, from conda-forge. Each choice of versions has a folder of its own.
TYPESCRIPT := 5.9.3
BIOME := 2.4.10
WEB_TOOLS ?= $(CURDIR)/target/typescript-$(TYPESCRIPT)-biome-$(BIOME)
WEB_TOOL := micromamba run --prefix $(WEB_TOOLS)
LEAN := 4.33
LEAN_TOOLS ?= $(CURDIR)/target/lean4-$(LEAN)

.PHONY: demo test slow-test lint check cross-check lean-check book openings optima ranks shapes notices records
.PHONY: rust-test python-test engine web serve web-test web-lint

demo: .venv/installed  # Set up, play the packaged list, and write the submission.
	$(BIN)/wordsieve play
	$(BIN)/wordsieve bench
	$(BIN)/wordsieve export -o submission.py

test: rust-test python-test

rust-test:
	cargo test --locked -p wordsieve-core -p wordsieve-coach -p wordsieve-checker

python-test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

slow-test: .venv/installed-dev  # The long proofs, the full referee run, and installs.
	$(BIN)/pytest -m slow

lint: .venv/installed-dev
	cargo fmt --check
	PYO3_PYTHON=$(CURDIR)/$(BIN)/python cargo clippy --locked --all-targets \
		--features wordsieve-web/typescript -- -D warnings
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy --strict
	$(BIN)/python -m mypy.stubtest wordsieve._native

check: lint test

cross-check: .venv/installed-dev  # The port, or the copy PORT=my_bot.py, against the engine.
	WORDSIEVE_PORT='$(PORT)' $(BIN)/pytest --quiet tests/port/test_cross_check.py

lean-check: .venv/installed-dev | $(LEAN_TOOLS)/bin/lake  # The checker in Lean: its proof, and its tests.
	micromamba run --prefix $(LEAN_TOOLS) lake --dir lean build
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 -m "lean and not slow"

book: .venv/installed  # Plan the CodinGame tree again, and pack it into the ready file.
	$(BIN)/wordsieve solve --game codingame --effort high --max-guesses 6 -o .venv/tree.txt
	$(BIN)/wordsieve export --tree .venv/tree.txt -o python/wordsieve/port/codingame.py

openings: .venv/installed  # Work out the stored advice on the first guess again.
	$(BIN)/python scripts/make_openings.py

optima: .venv/installed  # Prove the best opener of the named games again, for the referee.
	$(BIN)/python scripts/make_optima.py

ranks: .venv/installed  # Work out the stored ranks of openers again, which takes hours.
	$(BIN)/python scripts/make_ranks.py

shapes: .venv/installed-dev  # Draw the letters that screenshots are matched against again.
	$(BIN)/python scripts/make_shapes.py

notices: .venv/installed  # Gather the licences of the crates again, after Cargo.lock changes.
	$(BIN)/python scripts/make_notices.py

records:  # Write Python's types of the coach's records again, after one of them changes.
	RENEW_RECORDS=1 cargo test --locked -p wordsieve-coach --lib the_python_records

engine:  # The site's engine and its types. Needs `rustup target add wasm32-unknown-unknown`.
	$(WEB_CARGO) build --locked --profile web -p wordsieve-web --target $(WASM) --target-dir target/web
	cargo run --locked -p wordsieve-web --example bind --features typescript --profile tool -- \
		target/web/$(WASM)/web/wordsieve_web.wasm target/engine

web: engine .venv/installed  # Build the site into site/.
	$(BIN)/python scripts/build_site.py target/engine site

serve: web  # Open the site on this machine only.
	$(BIN)/python scripts/serve_site.py site $(SITE_PORT)

web-test: web .venv/installed-dev  # The site, in Chromium.
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 -m web

web-lint: engine | $(WEB_TOOLS)/bin/biome  # Types, lints and format of all JavaScript and CSS.
	$(WEB_TOOL) tsc --project web/check/page.json
	$(WEB_TOOL) tsc --project web/check/workers.json
	$(WEB_TOOL) biome ci --error-on-warnings

$(WEB_TOOLS)/bin/biome:
	micromamba create --quiet --yes --prefix $(WEB_TOOLS) --override-channels -c conda-forge \
		typescript=$(TYPESCRIPT) biome=$(BIOME)

$(LEAN_TOOLS)/bin/lake:
	micromamba create --quiet --yes --prefix $(LEAN_TOOLS) --override-channels -c conda-forge \
		lean4=$(LEAN)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
