from collections import Counter
from zlib import crc32

import oracle
import pytest
from helpers import ROOT
from wrong_solvers import without_squeezing

import aoc23


def test_hands_are_like_the_puzzles():
    hands = oracle.read_hands(aoc23.generate(7, seed=1))
    assert sorted(bid for _, bid in hands) == list(range(1, 1001))
    types = Counter(oracle.hand_type(cards) for cards, _ in hands)
    assert len(types) == 7
    assert min(types[kind] for kind in range(1, 7)) > 60


def test_hands_differ_for_as_long_as_they_can():
    hands = aoc23.generate(7, 371_300, seed=1).split()[::2]
    assert (len(hands), len(set(hands[:371_293]))) == (371_300, 371_293)


def test_a_maze_is_like_the_puzzles():
    text = aoc23.generate(10, seed=1)
    tiles, loop = oracle.find_loop(text)
    inside = oracle.enclosed(tiles, loop)
    assert max(tiles) == (139, 139)
    assert len(loop) > 12_000
    assert sum(tiles[at] in "LJF7" for at in loop) > 0.4 * len(loop)
    assert {tiles[at] for at in inside} == set("|-LJF7.")
    assert without_squeezing(text) > len(inside)


def test_a_seed_gives_the_same_text_everywhere():
    assert [crc32(aoc23.generate(day, 30, seed=-5).encode()) for day in (7, 10)] == [
        652421249,
        1345118436,
    ]
    assert aoc23.generate(7) != aoc23.generate(7)


@pytest.mark.parametrize(
    ("name", "day", "size", "seed"),
    [
        ("day7", 7, None, 2023),
        ("day10", 10, None, 2023),
        ("day7-small", 7, 8, 3),
        ("day10-small", 10, 20, 4),
    ],
)
def test_the_examples_come_from_the_generator(name, day, size, seed):
    assert (ROOT / "examples" / f"{name}.txt").read_text() == aoc23.generate(day, size, seed)


@pytest.mark.parametrize(("day", "size"), [(7, 0), (7, 2**32), (10, 1), (10, 46_341)])
def test_sizes_that_could_not_be_solved_are_refused(day, size):
    with pytest.raises(ValueError, match="size"):
        aoc23.generate(day, size)
