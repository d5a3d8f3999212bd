# Each target does its own set-up in .venv. Choose another Python with: make PYTHON=python3.13 …
PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve build test lint benchmark

serve: .venv/installed
	$(BIN)/rulebinder serve

build: .venv/installed
	$(BIN)/rulebinder build

test: lint
	$(BIN)/python tests/browser/chromium.py
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/installed-dev
	$(BIN)/python tests/browser/chromium.py
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.build
	$(BIN)/python -m benchmarks.search

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Rulebinder needs Python 3.11 or later." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/installed
