"""Day 10: the loop and its area."""

import random

import oracle
import pytest
from helpers import as_text, ring
from hypothesis import given
from hypothesis import strategies as st

import aoc23
from aoc23 import _core

seeds = st.integers(0, 2**32)
# Widths near 64 and 128 put the edge of the maze at the edge of a word of bits.
sides = st.integers(2, 30) | st.sampled_from([62, 63, 64, 65, 128])
mazes = st.builds(aoc23.generate, st.just(10), sides, seeds)


@given(text=st.builds(aoc23.generate, st.just(10), st.integers(2, 24), seeds))
def test_answers_match_the_oracle(kernel, text):
    assert aoc23.solve(10, text) == oracle.pipe_maze(text)


@given(text=mazes)
def test_turning_or_mirroring_changes_nothing(kernel, text):
    rows = text.split()
    mirrored = as_text(row[::-1] for row in rows).translate(str.maketrans("LJF7", "JL7F"))
    turned = as_text(zip(*rows[::-1], strict=True)).translate(str.maketrans("|-LF7J", "-|F7JL"))
    assert aoc23.solve(10, mirrored) == aoc23.solve(10, turned) == aoc23.solve(10, text)


@given(text=mazes, seed=seeds)
def test_moving_s_along_the_loop_changes_nothing(kernel, text, seed):
    maze = aoc23.PipeMaze(text)
    rows = [list(row) for row in text.replace("S", maze.start_pipe).split()]
    row, column = random.Random(seed).choice(maze.loop)
    rows[row][column] = "S"
    assert aoc23.solve(10, as_text(rows)) == maze.answers


@given(text=mazes, seed=seeds, pattern=st.sampled_from(["|-LJ7F.", "-", "|", "F7LJ", None]))
@pytest.mark.sampled
def test_stray_pipes_change_nothing(kernel, text, seed, pattern):
    maze, dice = aoc23.PipeMaze(text), random.Random(seed)
    loop = set(maze.loop)

    def stray(r, c):
        return dice.choice(pattern) if pattern else ["F7", "LJ"][r % 2][c % 2]

    rows = (
        [tile if (r, c) in loop else stray(r, c) for c, tile in enumerate(row)]
        for r, row in enumerate(text.split())
    )
    assert aoc23.solve(10, as_text(rows)) == maze.answers


@pytest.mark.parametrize("place", [i for i in range(9) if i != 4])
def test_s_may_be_any_pipe_on_any_edge(kernel, place):
    tiles = list("F-7|.|L-J")
    tiles[place] = "S"
    assert aoc23.solve(10, as_text([tiles[:3], tiles[3:6], tiles[6:]])) == (4, 1)


@pytest.mark.parametrize(
    "rows",
    [
        "..|. .FS7 .||| .L-J",
        ".|.. -S-7 .|.| .L-J",
        "F-7. |FS7 |||| .L-J",
        "F-----7 |F---7| ||S-7|| |||.||| ||L-J|| |L---J| L-----J",
        "F--7 |S7| |LJ| L--J",
        "F------7 |F----7| ||F--7|| |||S7||| |||LJ||| ||L--J|| |L----J| L------J",
        "S-----7 |F---7| ||F-7|| |||.||| ||L-J|| |L---J| L-----J",
    ],
    ids=[
        "four ways",
        "two dead ends",
        "a long dead end",
        "two loops around",
        "one around",
        "three around",
        "loops within",
    ],
)
def test_only_the_closed_loop_through_s_counts(kernel, rows):
    text = as_text(rows.split())
    assert aoc23.solve(10, text) == oracle.pipe_maze(text)


@pytest.mark.parametrize(("rows", "columns"), [(2, 2**20), (2**20, 2), (3, 70_000), (70_000, 3)])
def test_wide_and_tall_mazes(kernel, rows, columns):
    assert aoc23.solve(10, ring(rows, columns)) == (rows + columns - 2, (rows - 2) * (columns - 2))


@pytest.mark.parametrize("pipes", [62, 64, 66])
@pytest.mark.parametrize("margin", [0, 1, 63])
def test_as_many_pipes_side_by_side_as_a_word_has_bits(kernel, pipes, margin):
    """Stray loops lie above and below the row where the maze gets wide."""
    teeth = pipes // 2
    strays = ["F7".ljust(pipes, "."), "LJ".ljust(pipes, ".")]
    comb = [f"S{'-' * (pipes - 2)}7", f"|{'F7' * (teeth - 1)}|", *["|" * pipes] * 12, "LJ" * teeth]
    text = "".join(f"{'.' * margin}{row}\n" for row in [*strays, *comb, *strays])
    assert aoc23.solve(10, text) == oracle.solve(10, text)
    assert _core.kernel_bytes(10, text) == len(text)


def test_a_maze_full_of_tiny_loops(kernel):
    edge = "-" * 1000
    filling = f"|{'F7' * 500}|\n|{'LJ' * 500}|\n" * 500
    assert aoc23.solve(10, f"S{edge}7\n{filling}L{edge}J\n") == (2002, 1000 * 1000)


def test_a_dead_end_that_fills_the_maze(kernel):
    edge = "-" * 1000
    snake = f"F{edge}J\nL{edge}7\n" * 500
    assert aoc23.solve(10, f"{'.' * 1000}F7\n{'.' * 1000}LS\n{snake}") == (2, 0)


def test_a_long_stray_loop_inside(kernel):
    inner = ring(40, 40).replace("S", "F").split()
    text = as_text([f"S{'-' * 40}7", *(f"|{row}|" for row in inner), f"L{'-' * 40}J"])
    assert aoc23.solve(10, text) == (82, 1600)
