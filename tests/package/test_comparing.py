"""Setting one's own tiles or order of hands beside a puzzle's."""

import pickle
import re

import numpy as np
import pytest
from helpers import MAZE, ring

import aoc23

MINE = [(1, 3), (2, 1), (2, 4), (0, 6)]  # it lacks (1, 2), and the last is outside
AMBER, TINT = (242, 158, 10), (253, 222, 150)


@pytest.fixture
def maze():
    return aoc23.PipeMaze(MAZE)


def mask_of(tiles, shape):
    return [[(row, column) in tiles for column in range(shape[1])] for row in range(shape[0])]


def pixels_of(color, picture):
    return (np.asarray(picture) == color).all(axis=2).sum()


@pytest.mark.parametrize(
    ("tiles", "xy"),
    [
        (MINE, False),
        (dict.fromkeys(MINE), False),
        (np.array(MINE), False),
        (list(np.array(MINE)), False),
        ([complex(*tile) for tile in MINE], False),
        (np.array([complex(*tile) for tile in MINE], np.complex64), False),
        ([(column, row) for row, column in MINE], True),
        ({complex(column, row) for row, column in MINE}, True),
        (mask_of(MINE, (4, 8)), False),
        (np.array(mask_of(MINE, (4, 8))).T, True),
        (np.array(mask_of(MINE, (4, 8)), int), False),
        ({tile: tile in MINE for tile in np.ndindex(4, 8)}, False),
        ({tile: step for step, tile in enumerate(MINE)}, False),
        (list(np.array(mask_of(MINE, (4, 8)))), False),
    ],
)
def test_tiles_in_each_form(maze, tiles, xy):
    found = maze.compare(inside=tiles, xy=xy)
    assert (found.missed, found.surplus) == ([(1, 2)], [(0, 6)])
    assert "miss 1, at row 1, column 2. You have 1 too many, at row 0, column 6." in repr(found)
    assert maze.image(inside=tiles, xy=xy) == maze.image(inside=MINE) != maze.image()


@pytest.mark.parametrize("tiles", [5, [5], "ab", [(1, 2, 3)], [(1.5, 2)], [1.5 + 2j], [[0, 2] * 4]])
def test_anything_else_is_refused(maze, tiles):
    with pytest.raises(TypeError, match="pairs of ints"):
        maze.compare(inside=tiles)


def test_one_set_is_compared_at_a_time(maze):
    for sets in {}, {"inside": [], "loop": []}:
        with pytest.raises(TypeError, match="either"):
            maze.compare(**sets)


def test_a_loop(maze):
    found = pickle.loads(pickle.dumps(maze.compare(loop=iter(maze.loop[2:]))))
    assert (found.missed, found.surplus) == ([(2, 5), (3, 5)], [])
    assert "18 tiles on the loop. You miss 2, first at row 2, column 5.>" in repr(found)
    assert "exactly those" in repr(maze.compare(loop=maze.loop))


def test_swapped_axes_are_pointed_out(maze):
    swapped = [(column, row) for row, column in maze.loop]
    assert "xy=True" in repr(maze.compare(loop=iter(swapped)))
    assert "xy=False" in repr(maze.compare(loop=maze.loop, xy=True))
    assert "xy=True" in repr(maze.compare(loop=swapped[:5])), "most tiles are missed either way"
    assert "xy" not in repr(maze.compare(inside=[(3, 1)])), "one tile may fit better by chance"


def test_a_tile_off_the_grid_is_surplus_and_not_drawn(maze):
    found = maze.compare(inside=[*maze.inside, (-1, 0)])
    assert found.surplus == [(-1, 0)]
    assert re.fullmatch("<p>.* 1 is off the grid.</p>", found._repr_mimebundle_()["text/html"])


@pytest.mark.parametrize(
    ("tile", "part"),
    [((1, 1), "rows 0 to 20, columns 0 to 20"), ((50, 98), "rows 40 to 60, columns 79 to 99")],
)
def test_the_picture_is_close_to_the_first_wrong_tile(tile, part):
    maze = aoc23.PipeMaze(ring(100, 100))
    found = maze.compare(inside=maze.inside - {tile, (98, 2)})
    assert re.search(f"{part}.*<img", found._repr_mimebundle_()["text/html"])
    assert pixels_of((0, 0, 0), found.image()) > 500


def test_positions_are_subtracted_as_sets(maze):
    assert maze.inside - set(MINE) == maze.inside - [complex(*at) for at in MINE] == {(1, 2)}
    assert set(MINE) - maze.inside == {(0, 6)}
    assert (maze.inside - np.array([1, 1]))[0].tolist() == [0, 1]


@pytest.mark.parametrize(
    "key", [np.s_[1:6, 2:9], np.s_[2:, :-3], np.s_[1::2, 1::2], np.s_[::-1, ::3], np.s_[3:6]]
)
def test_a_part_of_the_doubled_grid_shows_its_tiles(maze, key):
    whole, part = np.asarray(maze.expanded()), maze.expanded()[key]
    assert np.array_equal(np.asarray(part), whole[key])
    is_tile = np.zeros(whole.shape, bool)
    is_tile[1::2, 1::2] = True
    inner = whole[key] == aoc23.Region.INSIDE
    for color, cells in (AMBER, inner & is_tile[key]), (TINT, inner & ~is_tile[key]):
        assert pixels_of(color, part.image()) == 16 * 16 * (cells.sum() + 1)  # with the legend


def test_the_odd_cells_of_the_doubled_grid_are_the_tiles(maze):
    assert maze.expanded()[1::2, 1::2] == maze.regions == maze.regions[:, :]
    with pytest.raises(ValueError, match="no cell"):
        maze.regions[:, 8:]


def test_misordered_hands_are_a_table_with_reasons():
    ranking = aoc23.CamelCards("23456 1\nJJJJJ 2\nQQ844 3\nQQJ44 4\nQQ444 5").ranking(jokers=True)
    found = ranking.misordered(["QQ444", "QQJ44", "JJJJJ", "QQ844"])
    assert "both are full house, and at card 3, 4 beats J" in found._repr_html_()
    assert "five of a kind beats two pair" in found._repr_html_()
    assert "1 of 5 hands, in the right order" in ranking.misordered(["23456"])._repr_html_()
    assert "reverse" not in found._repr_html_()
    assert "reverse" in ranking.misordered(row.cards for row in ranking[::-1])._repr_html_()
    copy = pickle.loads(pickle.dumps(found))
    assert (type(copy), copy) == (list, found)
