# Each target does its own set-up in .venv. Choose another Python with: make PYTHON=python3.13 …
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
QUICK := dice reader content editions messages test_manual.py test_released_formats.py

.PHONY: serve example build test pytest quick lowest browsers lint benchmark messages

serve: $(VENV)/installed
	$(BIN)/rulebinder serve

example: $(VENV)/installed
	$(BIN)/rulebinder serve examples/lantern-watch

build: $(VENV)/installed
	$(BIN)/rulebinder build

test: lint pytest

pytest: $(VENV)/installed-dev
	$(BIN)/python tests/browser/chromium.py
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

# The tests that need no browser, no PDF and no build of the five books.
quick: lint
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile $(addprefix tests/,$(QUICK))

# The tests again, on the lowest version of each dependency that pyproject.toml allows.
lowest: | $(BIN)/pip
	$(BIN)/python tests/lowest_versions.py > $(VENV)/lowest.txt
	$(MAKE) pytest VENV=$(VENV)/lowest PINS="--constraint $(VENV)/lowest.txt"

# The core jobs in Firefox and in Safari's engine.
browsers: $(VENV)/installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[browsers]'
	$(BIN)/python -m tests.other_browsers.drivers
	$(BIN)/pytest tests/other_browsers/core_jobs.py

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The engine's benchmark exits with 1 on a missed target, which must not stop the rest.
benchmark: $(VENV)/installed-dev
	$(BIN)/python tests/browser/chromium.py
	-$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.live
	$(BIN)/python -m benchmarks.build
	$(BIN)/python -m benchmarks.profiles
	$(BIN)/python -m benchmarks.printing
	$(BIN)/python -m benchmarks.search
	$(BIN)/python -m benchmarks.word_import

messages: $(VENV)/installed
	$(BIN)/python -m rulebinder.messages

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Rulebinder needs Python 3.11 or later." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]' $(PINS)
	touch $@ $(VENV)/installed
