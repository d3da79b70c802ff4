# Each target sets up what it needs in $(VENV). docs/architecture.md lists them.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
PYTEST := "$(abspath $(BIN))/python" -m pytest -q -n auto --maxprocesses 4 --dist worksteal

C_FILES := $(wildcard csrc/*/*.[ch] csrc/*/*/*.[ch])
ALL_C_FILES := $(C_FILES) $(wildcard tests/native/*.[ch] benchmarks/*.c)
STRICT := -std=c11 -Icsrc -Wall -Wextra -Wconversion -Wshadow -Wvla -Werror
PYTHON_HEADERS = -DPy_LIMITED_API=0x030B0000 \
    -isystem "$(shell $(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"

# Without these files, every process of the tests would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test thorough lint format tour bench dist-check clean

run: $(VENV)/built
ifdef INPUT
	@$(BIN)/aoc23 -- $(or $(DAY),$(error say which day: make run DAY=10 INPUT=path)) "$$INPUT"
else
	@for day in $(or $(DAY),7 10); do \
	    $(BIN)/aoc23 $$day examples/day$$day-small.txt examples/day$$day.txt || exit; echo; done
endif

test: $(VENV)/built $(VENV)/has-test
	$(PYTEST) -m "not thorough"

thorough: $(VENV)/built $(VENV)/has-test
	$(PYTEST) -m thorough

lint: $(VENV)/built $(VENV)/has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest aoc23._core
	clang-format --dry-run --Werror $(ALL_C_FILES)
	clang-tidy --quiet $(filter %.c,$(ALL_C_FILES)) -- \
	    $(STRICT) $(PYTHON_HEADERS) -DCOMPARE=compare_maze
	mkdir -p build
	for compiler in gcc clang; do $$compiler $(STRICT) $(PYTHON_HEADERS) -O3 -shared -fPIC \
	    $(filter %.c,$(C_FILES)) -o build/strict.so || exit; done

format: $(VENV)/has-lint
	$(BIN)/ruff check --quiet --fix-only
	$(BIN)/ruff format
	clang-format -i $(ALL_C_FILES)

tour: $(VENV)/built $(VENV)/has-test
	$(BIN)/python tests/support/tour.py

bench: $(VENV)/built $(VENV)/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

dist-check: $(VENV)/has-dist
	PATH="$(abspath $(BIN)):$$PATH" bash .ci/dist-check

clean:
	rm -rf $(VENV) build dist aoc23.egg-info aoc23/*.so

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

# The usual kind of editable install adds a hook, which slows the start of every Python.
$(VENV)/built: $(C_FILES) setup.py pyproject.toml | $(VENV)/pyvenv.cfg
	$(PIP) install --editable . --config-settings editable_mode=compat
	@touch $@

# Installs one of the extras in pyproject.toml, without building the package again.
$(VENV)/has-%: pyproject.toml | $(VENV)/pyvenv.cfg
	@$(BIN)/python -c 'import tomllib; project = tomllib.load(open("$<", "rb"))["project"]; \
	    print(*project["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(PIP) install --requirement $@.txt
	@touch $@

include tests/native/native.mk
