import operator

import numpy as np
import oracle
import pytest
from helpers import MAZE, ring
from hypothesis import given
from hypothesis import strategies as st
from wrong_solvers import signed_area

import aoc23
from aoc23 import Region


@pytest.fixture
def maze():
    return aoc23.PipeMaze(MAZE)


@given(side=st.integers(2, 20), seed=st.integers(0, 2**32))
def test_the_views_match_the_oracle(side, seed):
    text = aoc23.generate(10, side, seed)
    maze, (tiles, loop) = aoc23.PipeMaze(text), oracle.find_loop(text)
    clockwise = loop if signed_area(loop) > 0 else loop[:1] + loop[:0:-1]
    assert maze.loop == clockwise
    assert maze.inside == oracle.enclosed(tiles, loop)
    assert (maze.shape, maze.start, maze.start_pipe) == ((side, side), loop[0], tiles[loop[0]])
    assert maze.farthest == loop[len(loop) // 2]


def test_clockwise_is_as_on_the_page():
    assert aoc23.PipeMaze("S7\nLJ").loop == [(0, 0), (0, 1), (1, 1), (1, 0)]


@pytest.mark.parametrize(
    "text",
    [*(aoc23.generate(10, side, side) for side in (2, 5, 64, 140, 900)), ring(3, 5000), MAZE],
    ids=len,
)
def test_three_methods_agree(kernel, text):
    maze = aoc23.PipeMaze(text)
    regions, expanded = np.asarray(maze.regions), np.asarray(maze.expanded())
    assert expanded.shape == (2 * maze.shape[0] + 1, 2 * maze.shape[1] + 1)
    assert (regions == expanded[1::2, 1::2]).all()
    assert (regions == Region.INSIDE).sum() == maze.answers.part2 == len(maze.inside)
    assert (expanded == Region.LOOP).sum() == 4 * maze.answers.part1 == 2 * len(maze.loop)


def test_numpy_gets_read_only_views(maze):
    views = [(maze.loop, np.int32), (maze.inside, np.int32), (maze.regions, np.uint8)]
    for view, dtype in [*views, (maze.expanded(), np.uint8), (maze.loop[::-3], np.int32)]:
        array = np.asarray(view)
        assert array.dtype == dtype
        assert array.tolist() == [list(row) for row in view]
        assert np.shares_memory(array, np.asarray(view))
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.flags.writeable = True
    assert np.asarray(aoc23.PipeMaze("S7\nLJ").inside).shape == (0, 2)


def test_each_tile_can_be_read():
    maze = aoc23.PipeMaze(MAZE.lower().replace("\n", " \r\n"))
    rows = MAZE.split()
    assert ["".join(maze[r, c] for c in range(8)) for r in range(len(rows))] == rows
    assert (maze[maze.start], maze[-1, np.int64(-1)]) == ("S", rows[-1][-1])


def test_a_window_has_its_part_of_the_doubled_grid(maze):
    whole = np.asarray(maze.expanded())
    assert np.asarray(maze[1:3, 2:-1].expanded()).tolist() == whole[2:7, 4:15].tolist()
    assert maze[:, :].expanded() == maze.expanded()


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_positions_make_a_table(maze, library):
    frame = pytest.importorskip(library).DataFrame(maze.loop)
    assert list(frame.columns) == ["row", "column"]
    assert list(zip(frame["row"], frame["column"], strict=True)) == maze.loop
    assert (maze.start.row, maze.start.column, f"{maze.loop[0]}") == (2, 5, "(2, 5)")


def test_a_grid_is_not_silently_unequal_to_a_region(maze):
    for compare in (operator.eq, operator.ne):
        with pytest.raises(TypeError, match="asarray"):
            compare(maze.regions, Region.INSIDE)


def test_in(maze):
    for tile in np.ndindex(maze.shape):
        assert (tile in maze.loop) == (tile in list(maze.loop))
        assert (np.array(tile) in maze.inside) == (tile in list(maze.inside))
    for stranger in [(-1, 0), (4, 0), (3, 0.5), ("3", "0"), None, (1, 2, 3)]:
        assert stranger not in maze.loop
    assert maze.start not in maze.loop[1:]


def test_regions_without_numpy(maze):
    assert Region.INSIDE in maze.regions
    assert Region.INSIDE not in aoc23.PipeMaze("S7\nLJ").regions
    assert maze.regions[1, 2] is Region.INSIDE
    assert maze.regions[-1, -1] is maze.regions[0][0] is Region.OUTSIDE
    with pytest.raises(IndexError):
        maze.regions[0, 8]
    with pytest.raises(TypeError, match="left:right"):
        maze.regions[:, 0]


@pytest.mark.parametrize("part", [slice(None), slice(3, 90), slice(None, None, -3)])
def test_positions_are_found_as_in_a_list(part):
    positions = aoc23.PipeMaze(aoc23.generate(10, 20, 1)).loop[part]
    plain = list(positions)
    for tile in [*((row, column) for row in range(20) for column in range(20)), "ab", None, (1,)]:
        assert (positions.count(tile), tile in positions) == (plain.count(tile), tile in plain)
    assert [positions.index(tile, 2) for tile in plain[2:]] == [*range(2, len(plain))]
    with pytest.raises(ValueError, match=r"\(99, 3\) is not in these positions"):
        positions.index((99, 3))
