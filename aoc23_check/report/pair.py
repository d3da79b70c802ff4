"""Draws a failing input beside its twin, with the tiles that a program gets wrong."""

from collections.abc import Sequence
from functools import reduce
from html import escape
from itertools import zip_longest
from typing import NamedTuple

from aoc23 import PipeMaze, hand_type
from aoc23._lent import figure
from aoc23_check.cards.model import lines_of
from aoc23_check.finding import WrongTiles
from aoc23_check.inputs import Position, characters_of, differences

MOST_SHOWN = 24  # rows and columns
_WIDEST_PICTURE = 360  # pixels
_LARGEST_TILE = 48  # pixels
_IN_A_ROW = "display:flex;flex-wrap:wrap;gap:2em;margin:1em 0"
_MISSED, _SURPLUS = "?", "X"
_MEANINGS = {_MISSED: "is enclosed, but not counted", _SURPLUS: "is counted, but not enclosed"}


class Side(NamedTuple):
    caption: str
    text: str
    tiles: WrongTiles | None = None

    @property
    def marks(self) -> dict[Position, str]:
        missed, surplus, _ = self.tiles or ((), (), ())
        return dict.fromkeys(missed, _MISSED) | dict.fromkeys(surplus, _SURPLUS)


class Pair(NamedTuple):
    day: int
    part: int
    sides: Sequence[Side]  # the failing input, and then its twin if it has one
    most_rows: int

    @property
    def changed(self) -> list[Position]:
        return differences(self.sides[0].text, self.sides[-1].text)


def _around(middle: int, size: int, most: int) -> range:
    start = max(0, min(middle - most // 2, size - most))
    return range(size)[start : start + most]


def _window(pair: Pair, side: Side) -> tuple[range, range]:
    """A large maze is shown around its first wrong tile, or where its twin differs, or else S."""
    maze = PipeMaze(side.text)
    row, column = min(pair.sides[0].marks or pair.changed, default=maze.start)
    return _around(row, maze.shape[0], pair.most_rows), _around(column, maze.shape[1], MOST_SHOWN)


def _notes_on_the_maze(pair: Pair) -> list[str]:
    failing = pair.sides[0]
    marks = set(failing.marks.values())
    legend = "; ".join(f"{mark} {words}" for mark, words in _MEANINGS.items() if mark in marks)
    notes = [legend] if legend else []
    rows, columns = _window(pair, failing)
    if (shape := PipeMaze(failing.text).shape) != (len(rows), len(columns)):
        notes.append(
            f"Shown are rows {rows[0]} to {rows[-1]} and columns {columns[0]} to {columns[-1]} of "
            f"{shape[0]} by {shape[1]}, counting from 0."
        )
    return notes


def _maze_as_text(pair: Pair, side: Side) -> list[str]:
    rows, columns = _window(pair, side)
    tiles = characters_of(side.text) | side.marks
    return ["".join(tiles[row, column] for column in columns) for row in rows]


def _hands_as_text(pair: Pair, side: Side) -> list[str]:
    lines = side.text.splitlines()
    return lines if len(lines) <= pair.most_rows else [f"({len(lines):,} lines, too large to show)"]


def _side_by_side(left: list[str], right: list[str]) -> list[str]:
    width = max(map(len, left))
    return [f"{a:{width}}    {b}" for a, b in zip_longest(left, right, fillvalue="")]


def pair_as_text(pair: Pair, width: int) -> list[str]:
    """Marks would hide what the tiles are, so a marked maze stands beside the plain one."""
    failing, *twin = pair.sides
    marked = [failing._replace(caption="Wrong tiles")] if failing.tiles else []
    draw = _hands_as_text if pair.day == 7 else _maze_as_text
    sides = [failing._replace(tiles=None), *marked, *twin]
    panels = [[side.caption, *draw(pair, side)] for side in sides]
    lines = reduce(_side_by_side, panels)
    if max(map(len, lines)) > width:
        lines = reduce(_side_by_side, panels[:2])
    return lines if pair.day == 7 else lines + _notes_on_the_maze(pair)


def _maze_as_html(pair: Pair, side: Side) -> str:
    maze = PipeMaze(side.text)
    rows, columns = _window(pair, side)
    scale = min(_LARGEST_TILE, _WIDEST_PICTURE // max(len(rows), len(columns)) + 1)
    wrong = set(side.marks)
    picture = maze[rows.start : rows.stop, columns.start : columns.stop].image(
        scale,
        inside=wrong.symmetric_difference(maze.inside) if wrong else None,
        marked=set(pair.changed) - wrong or None,  # a tile gets only one mark
        marked_as="differs in the other maze",
    )
    return figure("", side.caption, picture)["text/html"]


def _hands_as_html(pair: Pair, side: Side) -> str:
    rows = ["<tr><th>cards</th><th>bid</th><th>type</th></tr>"]
    changed = pair.changed
    for row, (hand, bid) in enumerate(lines_of(side.text)):
        cards = (f"<mark>{c}</mark>" if (row, at) in changed else c for at, c in enumerate(hand))
        rows.append(
            f'<tr><td style="font-family:monospace">{"".join(cards)}</td>'
            f"<td>{bid}</td><td>{hand_type(hand, jokers=pair.part == 2)}</td></tr>"
        )
    return f'<div style="max-height:28em;overflow:auto"><table>{"".join(rows)}</table></div>'


def pair_as_html(pair: Pair) -> str:
    """Raises ImportError if it has mazes, and Pillow is missing."""
    draw = _hands_as_html if pair.day == 7 else _maze_as_html
    figures = (
        f"<div><p><b>{escape(side.caption)}</b></p>{draw(pair, side)}</div>" for side in pair.sides
    )
    return f'<div style="{_IN_A_ROW}">{"".join(figures)}</div>'
