PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
# The source tree stays plain Python. A compiled copy lives apart, and is rebuilt after any edit.
COMPILED := $(VENV)/compiled
SOURCES := $(shell find bot rules -type f -not -path '*/__pycache__/*')
COMPILED_PYTHON := PYTHONPATH=$(COMPILED):. $(BIN)/python -P
# The tests get a compiled `rules` of their own, which an edit to the bot does not outdate.
TESTED := $(VENV)/tested
LOWEST := $(VENV)/lowest
LOWEST_UV := VIRTUAL_ENV=$(LOWEST) $(LOWEST)/bin/uv pip
BUILD_NEEDS := import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")
# Between them, these use every library that has a floor.
LIBRARY_TESTS := $(addprefix tests/,db jobs features/ratings pictures app/test_settings.py app/test_installed.py \
	cli/test_operator.py cli/test_portal.py chat/test_reach.py rules/test_decoding.py \
	rules/test_tournament_formats.py features/tournaments/test_when.py)

# The tests start hundreds of processes, and each would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-lowest lint lint-page coverage messages bench-ai puzzles-proof release clean

run: $(COMPILED)
	@$(COMPILED_PYTHON) -m bot.cli.first_run $(ARGS)

test: $(TESTED)
	$(BIN)/python -P -m pytest -q -n auto -o pythonpath='$(TESTED) .' $(ARGS)

test-lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --constraint constraints.txt uv
	$(LOWEST_UV) install --quiet --constraint constraints.txt -r pyproject.toml --extra dev
	$(LOWEST)/bin/python -c '$(BUILD_NEEDS)' | \
		$(LOWEST_UV) install --upgrade --resolution lowest-direct -r pyproject.toml -r -
	$(LOWEST_UV) check
	$(LOWEST)/bin/python -m pytest -q $(or $(ARGS),$(LIBRARY_TESTS))

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

# Only this needs Node. It also brings axe-core, without which the page's accessibility test is skipped.
lint-page: node_modules
	npm run --silent lint

coverage: $(VENV)/.dev
	$(BIN)/python -m pytest -q -n auto --cov --cov-report=term:skip-covered --cov-report=html

messages: $(VENV)/.dev
	$(BIN)/python -m bot.locales $(ARGS)

bench-ai: $(COMPILED) $(VENV)/.bench
	$(COMPILED_PYTHON) -m bench.ai $(ARGS)

puzzles-proof: $(COMPILED)
	$(COMPILED_PYTHON) -m rules.puzzles prove $(ARGS)

release: lint lint-page test
	rm -rf dist
	$(BIN)/python -m build

clean:
	rm -rf $(VENV) node_modules build dist htmlcov *.egg-info .coverage* .hypothesis .*_cache
	find . -name __pycache__ -prune -exec rm -rf {} +

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gamenight needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.run

$(VENV)/.bench: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[bench]'
	@touch $@

node_modules: package.json package-lock.json
	npm ci --silent
	@touch $@

$(COMPILED): $(SOURCES) setup.py $(VENV)/.run
	@echo "Compiling the search; this takes about half a minute."
	@rm -rf $@ build
	$(INSTALL) --no-deps --target $@ .

$(TESTED): $(filter rules/%,$(SOURCES)) setup.py $(VENV)/.dev
	@rm -rf $@ $@.new build
	$(INSTALL) --no-deps --no-build-isolation --target $@.new .
	@mkdir $@ && mv $@.new/rules $@ && rm -rf $@.new
