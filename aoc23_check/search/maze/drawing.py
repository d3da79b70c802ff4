"""Shows a maze in a report."""

from aoc23._maze import PipeMaze
from aoc23._views import html, require_pillow
from aoc23_check.search.side_by_side import MOST_SHOWN, Side, characters_of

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
    require_pillow()
    from aoc23._views import picture

    rows, columns = _window(side.text)
    scale = min(_LARGEST_TILE, _WIDEST_PICTURE // max(len(rows), len(columns)) + 1)
    chart = PipeMaze(side.text)._chart.cut(rows, columns)
    if side.part == 2:  # the farthest tile has nothing to do with it
        chart = chart._replace(marks={"start": chart.marks["start"]})
    changed = set(side.changed).difference(side.missed, side.added)  # a tile gets only one mark
    marks = {"changed": changed, "missing": side.missed, "surplus": side.added}
    image = picture.of_maze(chart, scale, {name: tiles for name, tiles in marks.items() if tiles})
    return html.figure("", side.caption, image)["text/html"]
