"""Which kernel runs, and on what."""

import pytest
from conftest import fresh_core
from helpers import HANDS, run

import aoc23
from aoc23 import _core

CLEAN_FORMS = {
    "str": lambda text: text,
    "bytes": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no final newline": str.rstrip,
    "CRLF and no final newline": lambda text: text.rstrip().replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
}


@pytest.mark.parametrize("form", CLEAN_FORMS)
@pytest.mark.parametrize(
    ("day", "size"), [(7, 50), (7, 1000), (7, 300_000), (10, 5), (10, 140), (10, 700)]
)
def test_clean_input_stays_on_the_vector_path(kernel, form, day, size):
    text = CLEAN_FORMS[form](aoc23.generate(day, size, seed=size))
    by_vectors = _core.vector_bytes(day, text)
    # The first and last lines of day 7 go to the general reader.
    assert by_vectors == 0 if kernel == "portable" else by_vectors >= len(text) - 32


def test_the_version_names_the_kernel(kernel):
    assert run("--version") == (0, f"aoc23 {aoc23.__version__} ({kernel})\n", "")


@pytest.mark.parametrize("name", ["mmx", "neon" if fresh_core("").kernel() != "neon" else "avx2"])
def test_a_kernel_that_cannot_run_is_an_error(name):
    with pytest.raises(RuntimeError, match="AOC23_KERNEL"):
        fresh_core(name).camel_cards(HANDS)
    status, out, err = run(7, stdin=HANDS, env={"AOC23_KERNEL": name})
    assert (status, out) == (2, "")
    assert "portable" in err
