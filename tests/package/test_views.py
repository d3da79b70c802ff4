"""Drawings, pictures and what notebooks show."""

import base64
import io
import pickle
import re

import numpy as np
import pytest
from helpers import HANDS, MAZE, posix_only, python, ring, run
from PIL import Image

import aoc23


def test_drawings():
    maze = aoc23.PipeMaze(MAZE)
    assert maze.draw().split() == ["·┌──┐···", "┌┘██└┐··", "│█┌┐█S··", "└─┘└─┘··"]
    assert maze.draw(ascii=True).split() == [".F--7...", "FJIIL7..", "|IF7IS..", "L-JL-J.."]
    colored = maze.draw(color=True)
    assert colored != maze.draw() == re.sub(r"\x1b\[[0-9;]*m", "", colored)


def tiles_of(picture, shape, scale):
    """The pixels of the maze itself, which stands in the middle, under the columns' numbers."""
    left = (picture.width - shape[1] * scale) // 2
    return np.asarray(picture)[32 : 32 + shape[0] * scale, left : left + shape[1] * scale]


def changed_tiles(a, b, shape, scale=60):
    changed = (tiles_of(a, shape, scale) != tiles_of(b, shape, scale)).any(axis=2)
    return {(y // scale, x // scale) for y, x in np.argwhere(changed).tolist()}


def test_a_picture_marks_just_the_tiles_that_differ():
    maze = aoc23.PipeMaze(MAZE)
    plain, own = maze.image(60), [*maze.inside[1:], (3, 7)]
    assert plain.mode == "RGB"
    assert changed_tiles(plain, maze.image(60, np.asarray(maze.inside)), maze.shape) == set()
    assert changed_tiles(plain, maze.image(60, own), maze.shape) == {maze.inside[0], (3, 7)}
    mask = np.zeros(maze.shape, bool)
    mask[tuple(zip(*own, strict=True))] = True
    assert maze.image(60, mask) == maze.image(60, mask.tolist()) == maze.image(60, own)
    window = maze[2:, 4:]
    assert changed_tiles(window.image(60), window.image(60, mask), (2, 4)) == {(1, 3)}


def test_any_tiles_can_be_marked():
    maze = aoc23.PipeMaze(MAZE)
    marked = maze.image(60, marked=[(0, 0), (2, 3)])
    assert changed_tiles(maze.image(60), marked, maze.shape) == {(0, 0), (2, 3)}


def test_the_sides_and_regions_differ_in_lightness():
    grey = tiles_of(aoc23.PipeMaze(MAZE).image(60).convert("L"), (4, 8), 60).astype(int)
    loop, inside, outside = (grey[30 + 60 * r, 30 + 60 * c] for r, c in [(0, 2), (1, 3), (0, 5)])
    assert loop + 50 < inside < grey[55, 150] - 40 < outside - 60


@pytest.mark.parametrize("scale", [2, 7, 20])
def test_the_tint_is_the_side_that_a_flood_does_not_reach(scale):
    maze = aoc23.PipeMaze(aoc23.generate(10, 30, seed=2))
    corners = tiles_of(maze.image(scale), maze.shape, scale)[scale - 1 :: scale, scale - 1 :: scale]
    dry = np.asarray(maze.expanded())[2::2, 2::2] == aoc23.Region.INSIDE
    for tile in maze.loop:
        if all(
            np.abs(np.subtract(tile, mark)).max() * scale > 14
            for mark in (maze.start, maze.farthest)
        ):
            assert (corners[tile][2] < 200) == dry[tile]


def test_a_window_is_that_part_of_the_maze():
    maze = aoc23.PipeMaze(MAZE)
    assert maze[1:3, 4:-1].draw().split() == [row[4:-1] for row in maze.draw().split()[1:3]]
    assert maze[:, :].draw(True, True) == maze.draw(True, True)
    part = tiles_of(maze[1:3, 2:6].image(60), (2, 4), 60)
    assert (part == tiles_of(maze.image(60), maze.shape, 60)[60:180, 120:360]).all()
    assert "rows 1 to 2, columns 2 to 5" in maze[1:3, 2:6]._repr_mimebundle_()["text/html"]
    assert pickle.loads(pickle.dumps(maze[1:, 2:])).draw() == maze[1:, 2:].draw()
    for key, error in [
        ((1, np.s_[:]), TypeError),
        ((1.0, 2), TypeError),
        ((4, 0), IndexError),
        (np.s_[1:], TypeError),
        (np.s_[::2, :], ValueError),
        (np.s_[9:, :], ValueError),
    ]:
        with pytest.raises(error):
            maze[key]


def test_the_edges_are_numbered_as_in_the_whole_maze():
    maze = aoc23.PipeMaze(ring(40, 40))
    here, lower, further = (
        np.asarray(maze[r : r + 9, c : c + 9].image(30)) for r, c in [(11, 11), (22, 11), (11, 22)]
    )
    above, beside = np.s_[:32], np.s_[32:300, :80]
    assert (here[above] == lower[above]).all()
    assert (here[above] != further[above]).any()
    assert (here[beside] == further[beside]).all()
    assert (here[beside] != lower[beside]).any()


def test_a_grid_gives_the_picture_that_a_notebook_shows():
    for grid in [aoc23.PipeMaze(MAZE).regions, aoc23.PipeMaze(MAZE).expanded()]:
        shown = Image.open(io.BytesIO(base64.b64decode(grid._repr_mimebundle_()["image/png"])))
        assert shown.tobytes() == grid.image().tobytes()


@pytest.mark.parametrize(
    "shape", [(2, 2), (140, 140), (700, 700), (3000, 3000), (2, 50_000), (50_000, 2)]
)
def test_pictures_are_bounded(shape):
    assert max(aoc23.PipeMaze(ring(*shape)).image().size) <= 2200


@pytest.mark.parametrize("scale", [1, 2, 3, 4, 7, 300])
def test_any_scale(scale):
    maze = aoc23.PipeMaze(ring(2, 500) if scale < 300 else MAZE)
    assert 0 < maze.image(scale).width - maze.shape[1] * scale < 100


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"scale": 0}, ValueError),
        ({"scale": 10**6}, ValueError),
        ({"scale": 1.5}, TypeError),
        ({"inside": [(4, 0)]}, ValueError),
        ({"inside": np.zeros((8, 4), bool)}, ValueError),
        ({"inside": [1, 2]}, TypeError),
    ],
)
def test_bad_picture_arguments(arguments, error):
    with pytest.raises(error):
        aoc23.PipeMaze(MAZE).image(**arguments)


@pytest.mark.parametrize(
    "pillow",
    ["None", "type(sys)('PIL'); sys.modules['PIL'].__version__ = '9.4.0'"],
    ids=["none", "old"],
)
def test_without_a_usable_pillow(pillow):
    code = f"""import sys; sys.modules["PIL"] = {pillow}
import aoc23
maze = aoc23.PipeMaze(sys.argv[1])
assert maze.draw() in maze._repr_mimebundle_()["text/html"]
assert "<pre" in maze.expanded()._repr_mimebundle_()["text/html"]
try:
    maze.image()
except ImportError as error:
    print(error)"""
    assert "Pillow 10.1" in python(code, MAZE)


def tables_in(html):
    """The cards of each table's rows, as a browser's search sees them."""
    rows = (re.findall("<tr><td>.*?</td><td.*?>(.*?)</td>", t) for t in html.split("<table")[1:])
    return [[re.sub("<.*?>", "", cell) for cell in table] for table in rows]


def test_every_hand_can_be_found_in_a_notebook():
    cards = aoc23.CamelCards(aoc23.generate(7, seed=1))
    rankings = [cards.ranking(), cards.ranking(jokers=True)]
    assert tables_in(cards._repr_html_()) == [[row.cards for row in each] for each in rankings]
    jokers = rankings[1].containing("J")
    assert tables_in(jokers._repr_html_()) == [[row.cards for row in jokers]]
    assert "J</b>" in jokers._repr_html_()
    assert "J</b>" not in rankings[0]._repr_html_()


def test_a_far_longer_ranking_is_cut_with_advice_that_works():
    ranking = aoc23.CamelCards(aoc23.generate(7, 5000, seed=1)).ranking()
    html = ranking._repr_html_()
    start, stop = map(int, re.search(r"\[(\d+):(\d+)\]", html).groups())
    assert tables_in(html)[0][:start] == [row.cards for row in ranking[:start]]
    assert len(tables_in(html)[0]) < 1000
    assert len(tables_in(ranking[start:stop]._repr_html_())[0]) == stop - start


def page_for(day, path):
    assert run(day, path, "-o", path.with_name("page.html"))[0] == 0
    return path.with_name("page.html").read_text("utf-8")


def test_a_page_has_both_whole_rankings_or_the_picture(tmp_path):
    (tmp_path / "in").write_text(aoc23.generate(7, 2500, seed=1))
    rankings = (aoc23.load(tmp_path / "in").ranking(jokers=jokers) for jokers in (False, True))
    assert tables_in(page_for(7, tmp_path / "in")) == [[row.cards for row in r] for r in rankings]
    (tmp_path / "in").write_text(MAZE)
    png = aoc23.PipeMaze(MAZE)._repr_mimebundle_()["image/png"]
    assert re.findall('(?:src|href)="(.*?)"', page_for(10, tmp_path / "in")) == [
        f"data:image/png;base64,{png}"
    ]


@posix_only
def test_file_names_stay_text(tmp_path):
    path = tmp_path / '"><script>\x1b.txt'
    path.write_text(HANDS)
    shown = [aoc23.load(path)._repr_html_(), page_for(7, path)]
    path.write_text(MAZE)
    maze = aoc23.load(path)
    shown += [view._repr_mimebundle_()["text/html"] for view in (maze, maze[1:, 1:])]
    for html in [*shown, page_for(10, path)]:
        assert "&quot;&gt;&lt;script&gt;\\x1b" in html
        assert "<script" not in html


def test_reprs_are_short_and_useful():
    cards, maze = aoc23.CamelCards(HANDS), aoc23.PipeMaze(MAZE)
    views = [cards, cards.ranking(), cards.ranking()[:0], maze, maze.loop, maze.regions]
    assert list(map(repr, views)) == [
        "<CamelCards: 6 hands, part1=5832, part2=3777>",
        "<Ranking of 6 hands without jokers: 4Q8K6 T2T2J ... 77A77 JJJJJ>",
        "<Ranking of 0 hands without jokers>",
        "<PipeMaze: 4 × 8, part1=9, part2=4>",
        "<18 positions: (2, 5), (3, 5), (3, 4), (3, 3), ...>",
        "<4 × 8 regions: 10 outside, 18 loop, 4 inside>",
    ]


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def in_words(output):
    """The bytes of a picture depend on the version of Pillow."""
    data = output.get("data", {})
    return sorted(data), data.get("text/plain", "").partition("<PIL")[0], output.get("evalue")


@pytest.mark.thorough
def test_the_tour_runs_and_is_saved_with_what_it_shows_today():
    tour = pytest.importorskip("tour", exc_type=ModuleNotFoundError)
    saved, fresh = outputs_of(tour.as_saved()), outputs_of(tour.run_afresh())
    assert list(map(in_words, saved)) == list(map(in_words, fresh)), "run `make tour`"
    assert tour.PATH.stat().st_size < 200_000
    shown = [output.get("data", {}) for output in fresh]
    assert sum("image/png" in data for data in shown) >= 3
    assert any(data.get("text/html", "").count("<table") == 2 for data in shown)
    assert any("part 2: wrong" in data.get("text/html", "") for data in shown)
