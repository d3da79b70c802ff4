"""Draws a failing input beside its twin, with the tiles that a program gets wrong."""

from collections.abc import Sequence
from functools import reduce
from html import escape
from itertools import zip_longest
from math import dist
from typing import NamedTuple

from aoc23 import PipeMaze, hand_type
from aoc23._lent import around, figure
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


def _window(pair: Pair, side: Side) -> tuple[range, range]:
    """A large maze is shown around the piece of its loop that is nearest to a wrong tile, or S.

    Ground that lies beyond the loop and that tile is the first to be left out.
    """
    maze = PipeMaze(side.text)
    wrong = min(side.marks, key=lambda tile: dist(tile, maze.start), default=maze.start)
    middle = min(maze.loop, key=lambda tile: dist(tile, wrong))
    spans = []
    for axis, most in enumerate([pair.most_rows, MOST_SHOWN]):
        used = [tile[axis] for tile in [*maze.loop, wrong]]
        span = range(maze.shape[axis])
        for margin in (1, 0):
            if len(span) > most:
                span = range(span.stop)[max(0, min(used) - margin) : max(used) + margin + 1]
        spans.append(around(middle[axis], span, most))
    return spans[0], spans[1]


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


def _maze_as_text(pair: Pair, side: Side, is_marked: bool) -> list[str]:
    rows, columns = _window(pair, side)
    tiles = characters_of(side.text) | (side.marks if is_marked else {})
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
    if pair.day == 7:
        panels = [[side.caption, *_hands_as_text(pair, side)] for side in pair.sides]
        return reduce(_side_by_side, panels)
    shown = [(failing, False), (failing._replace(caption="Wrong tiles"), True)]
    captions: dict[tuple[str, ...], str] = {}  # of windows that look alike, only the first is drawn
    for side, is_marked in [*shown, *((side, False) for side in twin)]:
        captions.setdefault(tuple(_maze_as_text(pair, side, is_marked)), side.caption)
    panels = [[caption, *drawing] for drawing, caption in captions.items()]
    lines = reduce(_side_by_side, panels)
    if max(map(len, lines)) > width:
        lines = reduce(_side_by_side, panels[:2])
    return lines + _notes_on_the_maze(pair)


def _maze_as_html(pair: Pair, side: Side) -> str:
    maze = PipeMaze(side.text)
    rows, columns = _window(pair, side)
    scale = min(_LARGEST_TILE, _WIDEST_PICTURE // max(len(rows), len(columns)) + 1)
    wrong = set(side.marks)
    picture = maze[rows.start : rows.stop, columns.start : columns.stop].image(
        scale, inside=wrong.symmetric_difference(maze.inside) if wrong else None
    )
    return figure("", side.caption, picture)["text/html"]


def _hands_as_html(pair: Pair, side: Side) -> str:
    rows = ["<tr><th>cards</th><th>bid</th><th>type</th></tr>"]
    changed = differences(pair.sides[0].text, pair.sides[-1].text)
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
