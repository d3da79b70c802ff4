"""Shows a maze in a report."""

import base64
import io
from html import escape

from aoc23 import PipeMaze
from aoc23_check.inputs import characters_of
from aoc23_check.maze.mistakes import miscounted
from aoc23_check.report.side_by_side import MOST_SHOWN, Side

_WIDEST_PICTURE = 360  # pixels
_LARGEST_TILE = 48  # pixels


def _window(text: str) -> tuple[range, range]:
    """Returns all of a small grid, and of a large one the part that is not just ground."""
    tiles = characters_of(text)
    if len(tiles) > MOST_SHOWN**2:
        tiles = {at: tile for at, tile in tiles.items() if tile != "."}
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*tiles, strict=True))
    return rows, columns


def as_text(side: Side) -> list[str]:
    rows, columns = _window(side.text)
    if max(len(rows), len(columns)) > MOST_SHOWN:
        return []
    all_lines = side.text.splitlines()
    lines = [all_lines[row][columns.start : columns.stop] for row in rows]
    return lines if lines == all_lines else [*lines, "(with ground around it)"]


def as_html(side: Side) -> str:
    """Raises ImportError without Pillow."""
    maze = PipeMaze(side.text)
    rows, columns = _window(side.text)
    scale = min(_LARGEST_TILE, _WIDEST_PICTURE // max(len(rows), len(columns)) + 1)
    wrong = set.union(*miscounted(side.cause, side.text))
    picture = maze[rows.start : rows.stop, columns.start : columns.stop].image(
        scale,
        inside=wrong.symmetric_difference(maze.inside) if wrong else None,
        marked=set(side.changed) - wrong or None,  # a tile gets only one mark
    )
    picture.save(file := io.BytesIO(), "PNG")
    address = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
    return f'<img alt="{escape(side.caption)}" src="{address}">'
