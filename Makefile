# Each target sets up what it needs in $(VENV). docs/architecture.md lists them.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check

C_FILES := $(wildcard csrc/*/*.[ch])

.PHONY: run test lint format bench native sanitize fuzz coverage dist-check clean

run: $(VENV)/built
ifdef INPUT
	@$(BIN)/aoc23 $(or $(DAY),$(error say which day: make run DAY=10 INPUT=path)) -- "$(INPUT)"
else
	@for day in $(or $(DAY),7 10); do \
	    $(BIN)/aoc23 $$day examples/day$$day-small.txt examples/day$$day.txt || exit; done
endif

test: $(VENV)/built $(VENV)/has-test
	$(BIN)/python -m pytest -q -n auto --maxprocesses 4

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/built: $(C_FILES) setup.py pyproject.toml | $(VENV)/pyvenv.cfg
	$(PIP) install --editable .
	@touch $@

# Installs one of the extras in pyproject.toml, without building the package again.
$(VENV)/has-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -c 'import tomllib; project = tomllib.load(open("$<", "rb"))["project"]; \
	    print(*project["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(PIP) install --requirement $@.txt
	@touch $@
