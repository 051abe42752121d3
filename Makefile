PYTHON ?= python3
BIN := .venv/bin
PINS := .venv/pins.txt

.PHONY: run site test test-scripts test-browser test-engines test-hosting lint names bench

run: .venv/.run
	$(BIN)/rulebook $(ARGS)

site: .venv/.run
	$(BIN)/rulebook export site $(ARGS)

test: MARKED := not slow
test: test-scripts
test-browser: MARKED := slow
test test-browser: .venv/.test
	$(BIN)/python -m tests.support
	$(BIN)/python -m compileall -q rulekit widgets
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder -m "$(MARKED)" $(ARGS)

test-scripts: .venv/.test
	PYTHON=$(BIN)/python node --test --test-reporter=spec tests/scripts/*.test.js

lint: .venv/.test node_modules/.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node_modules/.bin/eslint .
	node_modules/.bin/tsc
	node_modules/.bin/tsc -p tsconfig.workers.json
	node_modules/.bin/tsc -p tsconfig.node.json

names: .venv/.test
	$(BIN)/python -m tests.names

test-hosting: .venv/.hub
	$(BIN)/python -m tests.support
	$(BIN)/pytest tests/hosting $(ARGS)

test-engines: .venv/.engines
	$(BIN)/python -m tests.engines.drivers
	xvfb-run -a $(BIN)/pytest tests/engines $(ARGS)

bench: .venv/.bench
	$(BIN)/python -m tests.support
	$(BIN)/python -m tests.engines.drivers
	xvfb-run -a $(BIN)/python -m tests.bench $(ARGS)

node_modules/.stamp: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "The book needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

$(PINS): binder/requirements.txt | $(BIN)/python
	grep == $< > $@

.venv/.run: pyproject.toml hatch_build.py $(PINS)
	$(BIN)/pip install --quiet --disable-pip-version-check -c $(PINS) -e .
	@touch $@

# One stamp for each optional extra in pyproject.toml.
.venv/.%: pyproject.toml hatch_build.py $(PINS)
	$(BIN)/pip install --quiet --disable-pip-version-check -c $(PINS) -e '.[$*]'
	@touch $@
