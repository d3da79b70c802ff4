"""Drawings, pictures and what notebooks show."""

import base64
import io
import re

import nbclient
import nbformat
import numpy as np
import pytest
from helpers import HANDS, MAZE, ROOT, posix_only, python, ring
from PIL import Image

import aoc23


def test_drawings():
    maze = aoc23.PipeMaze(MAZE)
    assert maze.draw().split() == ["·┌──┐···", "┌┘██└┐··", "│█┌┐█S··", "└─┘└─┘··"]
    assert maze.draw(ascii=True).split() == [".F--7...", "FJIIL7..", "|IF7IS..", "L-JL-J.."]
    colored = maze.draw(color=True)
    assert colored != maze.draw() == re.sub(r"\x1b\[[0-9;]*m", "", colored)


def changed_tiles(a, b, shape, scale):
    """The tiles where two pictures differ; each has a margin of 16 pixels."""
    a, b = (np.asarray(picture)[16 : 16 + shape[0] * scale, 16:] for picture in (a, b))
    return {(y // scale, x // scale) for y, x in np.argwhere((a != b).any(axis=2)).tolist()}


def test_a_picture_marks_just_the_tiles_that_differ():
    maze = aoc23.PipeMaze(MAZE)
    plain, own = maze.image(60), [*maze.inside[1:], (3, 7)]
    assert plain.mode == "RGB"
    assert changed_tiles(plain, maze.image(60, np.asarray(maze.inside)), maze.shape, 60) == set()
    assert changed_tiles(plain, maze.image(60, own), maze.shape, 60) == {maze.inside[0], (3, 7)}


def test_the_regions_differ_in_lightness():
    grey = aoc23.PipeMaze(MAZE).image(60).convert("L")
    loop, inside, outside = (
        grey.getpixel((46 + 60 * c, 46 + 60 * r)) for r, c in [(0, 2), (1, 3), (0, 5)]
    )
    assert loop + 50 < inside < outside - 50


@pytest.mark.parametrize(
    "shape", [(2, 2), (140, 140), (700, 700), (3000, 3000), (2, 50_000), (50_000, 2)]
)
def test_pictures_are_bounded(shape):
    assert max(aoc23.PipeMaze(ring(*shape)).image().size) <= 2200


@pytest.mark.parametrize("scale", [1, 2, 3, 4, 7, 300])
def test_any_scale(scale):
    maze = aoc23.PipeMaze(ring(2, 500) if scale < 300 else MAZE)
    assert maze.image(scale).width == maze.shape[1] * scale + 32


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"scale": 0}, ValueError),
        ({"scale": 10**6}, ValueError),
        ({"scale": 1.5}, TypeError),
        ({"inside": [(4, 0)]}, ValueError),
        ({"inside": [1, 2]}, TypeError),
    ],
)
def test_bad_picture_arguments(arguments, error):
    with pytest.raises(error):
        aoc23.PipeMaze(MAZE).image(**arguments)


def test_without_pillow():
    code = """import sys; sys.modules["PIL"] = None
import aoc23
maze = aoc23.PipeMaze(sys.argv[1])
assert maze.draw() in maze._repr_mimebundle_()["text/html"]
assert "<pre" in maze.expanded()._repr_mimebundle_()["text/html"]
try:
    maze.image()
except ImportError as error:
    print(error)"""
    assert "aoc23[image]" in python(code, MAZE)


def test_long_tables_are_cut_and_jokers_marked():
    cards = aoc23.CamelCards(aoc23.generate(7, 5000, seed=1))
    html = cards._repr_html_()
    assert html.count("<table") == 2
    assert html.count("<tr>") < 60
    assert all(str(answer) in html for answer in cards.answers)
    assert "J</b>" in cards.ranking(jokers=True).containing("JJJJJ")._repr_html_()
    assert "J</b>" not in cards.ranking().containing("JJJJJ")._repr_html_()


@posix_only
def test_file_names_are_escaped(tmp_path):
    path = tmp_path / "<script>\x1b.txt"
    path.write_text(HANDS)
    shown = [aoc23.load(path)._repr_html_()]
    path.write_text(MAZE)
    shown.append(aoc23.load(path)._repr_mimebundle_()["text/html"])
    for html in shown:
        assert "&lt;script&gt;\\x1b" in html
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


@pytest.mark.unsanitized
def test_the_tour_runs_in_a_jupyter_kernel():
    notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=str(ROOT / "examples"), timeout=120)
    shown = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])]
    pictures = [base64.b64decode(data["image/png"]) for data in shown if "image/png" in data]
    assert len(pictures) >= 3
    assert {Image.open(io.BytesIO(picture)).mode for picture in pictures} == {"RGB"}
    assert any(data.get("text/html", "").count("<table") == 2 for data in shown)
