PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
INSTALL_LOG := .venv/install.log

.PHONY: demo test eval lint apk apk-test

demo: $(INSTALLED)
	$(BIN)/companion demo

test: $(INSTALLED)
	$(BIN)/companion models download
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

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

# pip shows the compile only with --verbose, among thousands of other lines. So all of it goes to
# a log, and only the progress to the terminal. The pipe hides pip's status; the stamp tells it.
$(INSTALLED): export CMAKE_TOOLCHAIN_FILE ?= $(CURDIR)/llama-lean.cmake
$(INSTALLED): export NINJA_STATUS := Compiling llama.cpp: %f of %t;
$(INSTALLED): pyproject.toml
	@rm -f $@
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --upgrade pip
	@echo "Installing into .venv. The first time, llama.cpp compiles for a few minutes."
	@{ $(BIN)/python -m pip install --verbose --editable ".[dev]" && touch $@; } 2>&1 \
		| tee $(INSTALL_LOG) \
		| grep --line-buffered --only-matching --extended-regexp \
			'^Collecting [[:alnum:]_.-]+|Compiling llama.cpp: [0-9]+ of [0-9]+|^Installing collected packages' \
		|| true
	@test -f $@ || { tail -n 40 $(INSTALL_LOG); echo "Installing failed. See $(INSTALL_LOG)."; exit 1; }
