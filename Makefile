PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test eval lint apk apk-test

demo: $(INSTALLED)
	$(BIN)/companion demo

test: $(INSTALLED)
	$(BIN)/companion models download
	$(BIN)/pytest

eval: $(INSTALLED)
	$(BIN)/companion models download
	$(BIN)/python -m eval

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

apk:
	$(MAKE) -C android_overlay apk

apk-test: $(INSTALLED)
	$(MAKE) -C android_overlay check test PYTHON=../$(BIN)/python

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	@echo "Installing. The first time, llama-cpp-python compiles for several minutes."
	$(BIN)/python -m pip install --quiet --upgrade pip
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
