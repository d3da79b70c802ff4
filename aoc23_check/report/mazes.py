"""Shows a maze in a report, with the tiles that a program gets wrong."""

import base64
import io
from html import escape

from aoc23 import PipeMaze
from aoc23_check.finding import WrongTiles
from aoc23_check.inputs import Position, characters_of
from aoc23_check.report.side_by_side import MOST_SHOWN, Side

_WIDEST_PICTURE = 360  # pixels
_LARGEST_TILE = 48  # pixels
_MISSED, _SURPLUS = "?", "X"


def _around(middle: int, span: range, most: int) -> range:
    start = max(0, min(middle - span.start - most // 2, len(span) - most))
    return span[start : start + most]


def _window(side: Side) -> tuple[range, range]:
    """A large maze is shown around its first wrong tile, or where its twin differs, or else S."""
    maze = PipeMaze(side.text)
    row, column = side.focus or maze.start
    rows, columns = map(range, maze.shape)
    return _around(row, rows, side.most_rows), _around(column, columns, MOST_SHOWN)


def _marks_of(tiles: WrongTiles | None) -> dict[Position, str]:
    if not tiles:
        return {}
    return dict.fromkeys(tiles.missed, _MISSED) | dict.fromkeys(tiles.surplus, _SURPLUS)


def legend_of(tiles: WrongTiles) -> str:
    meanings = [
        (tiles.missed, f"{_MISSED} is enclosed, but not counted"),
        (tiles.surplus, f"{_SURPLUS} is counted, but not enclosed"),
    ]
    return "; ".join(words for marked, words in meanings if marked)


def extent_of(side: Side) -> str:
    """Says which part of the maze is shown, unless that is all of it."""
    rows, columns = _window(side)
    if (shape := PipeMaze(side.text).shape) == (len(rows), len(columns)):
        return ""
    return (
        f"Shown are rows {rows[0]} to {rows[-1]} and columns {columns[0]} to {columns[-1]} of "
        f"{shape[0]} by {shape[1]}, counting from 0."
    )


def as_text(side: Side) -> list[str]:
    rows, columns = _window(side)
    tiles = characters_of(side.text) | _marks_of(side.tiles)
    return ["".join(tiles[row, column] for column in columns) for row in rows]


def as_html(side: Side) -> str:
    """Raises ImportError without Pillow."""
    maze = PipeMaze(side.text)
    rows, columns = _window(side)
    scale = min(_LARGEST_TILE, _WIDEST_PICTURE // max(len(rows), len(columns)) + 1)
    wrong = set(_marks_of(side.tiles))
    picture = maze[rows.start : rows.stop, columns.start : columns.stop].image(
        scale,
        inside=wrong.symmetric_difference(maze.inside) if wrong else None,
        marked=set(side.changed) - wrong or None,  # a tile gets only one mark
        marked_as="differs in the other maze",
    )
    picture.save(file := io.BytesIO(), "PNG")
    address = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
    return f'<img alt="{escape(side.caption)}" src="{address}">'
