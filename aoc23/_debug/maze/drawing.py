"""Shows a maze in a report."""

from aoc23._chart import Position
from aoc23._debug.side_by_side import MOST_SHOWN, Side, characters_of, side_by_side, with_pointers
from aoc23._maze import PipeMaze
from aoc23._views import html, require_pillow

_WIDEST_PICTURE = 360  # pixels


def _window(text: str) -> tuple[range, range]:
    """All of a small grid, and of a large one what is not just ground."""
    tiles = characters_of(text)
    if len(tiles) > MOST_SHOWN**2:
        tiles = {at: tile for at, tile in tiles.items() if tile != "."}
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*tiles, strict=True))
    return rows, columns


def _miscounted(side: Side) -> tuple[set[Position], set[Position]]:
    """The tiles that the known mistake misses, and those that it counts though they are outside."""
    inside = set(PipeMaze(side.text).inside)
    counted = inside if side.counted is None else set(side.counted)
    return inside - counted, counted - inside


def as_text(side: Side) -> list[str]:
    rows, columns = _window(side.text)
    if max(len(rows), len(columns)) > MOST_SHOWN:
        return []

    def cut(tiles: dict[Position, str]) -> list[str]:
        return ["".join(tiles[r, c] for c in columns) for r in rows]

    changed = [(r - rows.start, c - columns.start) for r, c in side.changed]
    lines = with_pointers(cut(characters_of(side.text)), changed)
    if len(rows) < side.text.count("\n"):
        lines.append("(with ground around it)")
    if side.counted is None:
        return lines
    missing, surplus = _miscounted(side)
    drawn = characters_of(PipeMaze(side.text).draw(ascii=True))
    drawn |= dict.fromkeys(missing, "?") | dict.fromkeys(surplus, "!")
    return side_by_side(lines, [*cut(drawn), "that mistake", "misses ?, adds !"])


def as_html(side: Side) -> str:
    """Raises ImportError without Pillow."""
    require_pillow()
    from aoc23._views import picture

    rows, columns = _window(side.text)
    scale = min(48, _WIDEST_PICTURE // max(len(rows), len(columns)) + 1)
    marks = zip(["changed", "missing", "surplus"], [side.changed, *_miscounted(side)], strict=True)
    chart = PipeMaze(side.text)._chart.cut(rows, columns)
    image = picture.of_maze(chart, scale, {name: tiles for name, tiles in marks if tiles})
    return html.figure("", side.caption, image)["text/html"]
