"""Which kernel runs, and on what."""

import pytest
from helpers import HANDS, fresh_core, run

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
def test_clean_input_stays_with_the_kernel(kernel, form, day, size):
    text = CLEAN_FORMS[form](aoc23.generate(day, size, seed=size))
    # The first and last lines of day 7 go to the general reader.
    assert _core.kernel_bytes(day, text) >= len(text) - 40


def test_an_untidy_maze_gets_the_planes_too(kernel):
    text = aoc23.generate(10, seed=1).lower().replace("\n", " \n\n")
    assert _core.kernel_bytes(10, text) == 140 * 140


def test_finishing_a_game_twice_changes_nothing(kernel):
    text, game = aoc23.generate(7, 300_000, seed=1), _core.open_game()
    _core.read_block(game, text)
    assert _core.finish_game(game) == _core.finish_game(game) == aoc23.solve(7, text)
    assert aoc23.CamelCards(text).answers == aoc23.solve(7, text)


def test_the_version_names_the_kernel(kernel):
    assert run("--version") == (0, f"aoc23 {aoc23.__version__} ({kernel})\n", "")


@pytest.mark.parametrize("name", ["mmx", "neon" if fresh_core("").kernel() != "neon" else "avx2"])
def test_a_kernel_that_cannot_run_is_an_error(name):
    with pytest.raises(RuntimeError, match="AOC23_KERNEL"):
        fresh_core(name).camel_cards(HANDS)
    status, out, err = run(7, stdin=HANDS, env={"AOC23_KERNEL": name})
    assert (status, out) == (2, "")
    assert "portable" in err
