# Checks of the C that need more than one compiler. The Makefile includes this.
CORE := $(filter-out csrc/binding/%,$(filter %.c,$(C_FILES)))
NATIVE := tests/native
HEADERS := $(filter %.h,$(ALL_C_FILES))
COMPARING := $(CORE) $(NATIVE)/compare.c $(NATIVE)/twins.c
SANITIZERS := -g -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZING := clang $(STRICT) -O2 $(SANITIZERS) -DWITH_TWINS
FUZZ_SECONDS ?= 600
OUT := build/native

.PHONY: native newest neon windows macos sanitize fuzz fuzz-cards fuzz-maze coverage
.SECONDARY:

$(OUT):
	mkdir -p $@

# Several programs share each object, because sanitizers make the core slow to compile.
$(OUT)/sanitized/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	@$(SANITIZING) -c $< -o $@

$(OUT)/fuzzed/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	@$(SANITIZING) -fsanitize=fuzzer-no-link -c $< -o $@

native: $(OUT)/kernels $(OUT)/sweeps $(OUT)/plain $(OUT)/failures
	for program in $^; do $$program || exit; done

$(OUT)/kernels $(OUT)/sweeps: $(OUT)/%: $(NATIVE)/%.c $(COMPARING:%.c=$(OUT)/sanitized/%.o)
	$(SANITIZING) $^ -o $@

$(OUT)/plain: $(NATIVE)/kernels.c $(filter-out %/twins.c,$(COMPARING)) $(HEADERS) | $(OUT)
	gcc $(STRICT) -pedantic -O2 -DAOC23_PLAIN_C $(filter %.c,$^) -o $@

$(OUT)/failures: $(NATIVE)/failures.c $(CORE:%.c=$(OUT)/sanitized/%.o)
	$(SANITIZING) -Wl,--wrap=malloc,--wrap=calloc $^ -o $@

newest neon windows: | $(VENV)/pyvenv.cfg
	PYTHON=$(BIN)/python tests/platforms/$@ $(TESTS)

macos: $(VENV)/has-cross
	PYTHON=$(BIN)/python tests/platforms/$@

# Copies the project to build/TARGET, and builds the core there with the given compiler and flags.
define instrumented_copy
	rm -rf build/$@ && mkdir -p build/$@
	cp -R aoc23 aoc23_check benchmarks csrc docs examples tests CHANGELOG.md README.md pyproject.toml build/$@
	rm -f build/$@/aoc23/*.so
	$(1) -std=c11 -Icsrc $(PYTHON_HEADERS) -O2 -shared -fPIC \
	    $(filter %.c,$(C_FILES)) -o build/$@/aoc23/_core.so
endef

# The tests that exercise the core. The others are about the Python around it.
TESTS_OF_C := tests/core \
    $(patsubst %,tests/package/test_%.py,accepted_input refused_input ranking regions)

sanitize: $(VENV)/has-test
	$(call instrumented_copy,gcc $(SANITIZERS))
	cd build/$@ && PYTHONPATH=$$PWD PYTHONMALLOC=malloc \
	    LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so)" \
	    ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 \
	    $(PYTEST) -m "not unsanitized" $(TESTS_OF_C)

# The test left out limits the size of files, the profile's too.
coverage: $(VENV)/has-test
	$(call instrumented_copy,clang -fprofile-instr-generate -fcoverage-mapping)
	cd build/$@ && PYTHONPATH=$$PWD LLVM_PROFILE_FILE=$$PWD/%m.profraw \
	    $(PYTEST) -k "not never_half_written"
	llvm-profdata merge build/$@/*.profraw -o build/$@/merged
	llvm-cov report build/$@/aoc23/_core.so -instr-profile=build/$@/merged csrc

fuzz: fuzz-cards fuzz-maze

# Games must reach both sides of the sorting network's limit, which is 1,024 hands.
LONGEST_cards := 12000
LONGEST_maze := 6000
SIZES_cards := 2 3 5 20 64 70 128 129 1023 1024 1025
SIZES_maze := 2 3 5 20 64 70

fuzz-cards fuzz-maze: fuzz-%: $(OUT)/fuzz-% $(OUT)/corpus-%
	$< $(OUT)/corpus-$* -max_len=$(LONGEST_$*) -max_total_time=$(FUZZ_SECONDS) -timeout=10 \
	    -artifact_prefix=$(OUT)/ -print_final_stats=1 -verbosity=0

$(OUT)/fuzz-%: $(NATIVE)/fuzz.c $(COMPARING:%.c=$(OUT)/fuzzed/%.o)
	$(SANITIZING) -fsanitize=fuzzer -DCOMPARE=compare_$* $^ -o $@

DAY_OF_cards := 7
DAY_OF_maze := 10
$(OUT)/corpus-%: | $(VENV)/built
	mkdir -p $@
	cp examples/day$(DAY_OF_$*)*.txt $@
	printf 'F7F---7.\n|||S-7|.\nLJ|L-J|F\n-.L---JL\n' > $@/nested
	printf 'F,S,7,,\n"|", .,|,,\nL,-,J,,\n,,,,\n' > $@/cells
	printf '╔S┓·\n│█┃l\n╰═┛.\n' > $@/boxes
	for teeth in 31 32 33; do $(BIN)/python -c "n = $$teeth; print('S' + '-' * (2 * n - 2) + '7', \
	    '|' + 'F7' * (n - 1) + '|', *['||' * n] * 9, 'LJ' * n, sep='\n')" > $@/comb-$$teeth; done
	for size in $(SIZES_$*); do \
	    $(BIN)/aoc23 generate $(DAY_OF_$*) --size $$size --seed $$size > $@/$$size; \
	    awk '{ printf "%s\r\n", $$0 }' $@/$$size > $@/$$size-crlf; done
