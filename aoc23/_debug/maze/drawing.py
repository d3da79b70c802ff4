"""Shows a maze in a report."""

from aoc23._chart import Position
from aoc23._debug.side_by_side import MOST_SHOWN, Side, side_by_side, with_pointers
from aoc23._maze import PipeMaze
from aoc23._views import html, require_pillow

_WIDEST_PICTURE = 360  # pixels


def _tiles_of(text: str) -> dict[Position, str]:
    return {(r, c): tile for r, row in enumerate(text.split()) for c, tile in enumerate(row)}


def _changed(side: Side) -> set[Position]:
    """Grids of two sizes are laid S on S, and are ground beyond their edges."""
    maze, other = PipeMaze(side.text), PipeMaze(side.other)
    down = across = 0
    if maze.shape != other.shape:
        down, across = other.start[0] - maze.start[0], other.start[1] - maze.start[1]
    others = _tiles_of(side.other)
    tiles = _tiles_of(side.text).items()
    return {(r, c) for (r, c), tile in tiles if tile != others.get((r + down, c + across), ".")}


def _window(text: str) -> tuple[range, range]:
    """All of a small grid, and of a large one what is not just ground."""
    rows, columns = map(range, PipeMaze(text).shape)
    if max(len(rows), len(columns)) <= MOST_SHOWN:
        return rows, columns
    down, across = zip(*(at for at, tile in _tiles_of(text).items() if tile != "."), strict=True)
    return rows[min(down) : max(down) + 1], columns[min(across) : max(across) + 1]


def _miscounted(side: Side) -> dict[str, set[Position]]:
    if side.counted is None:
        return {}
    inside, counted = set(PipeMaze(side.text).inside), set(side.counted)
    return {"missing": inside - counted, "surplus": counted - inside}


def _as_counted(side: Side, rows: range, columns: range) -> list[str]:
    """The loop and its inside, with the tiles that the known mistake miscounts."""
    tiles, legend = _tiles_of(PipeMaze(side.text).draw(ascii=True)), []
    marks = ["? missed by that mistake", "! counted by that mistake"]
    for mark, miscounted in zip(marks, _miscounted(side).values(), strict=True):
        if miscounted:
            tiles |= dict.fromkeys(miscounted, mark[0])
            legend.append(mark)
    return ["".join(tiles[r, c] for c in columns) for r in rows] + legend


def as_text(side: Side) -> list[str]:
    rows, columns = _window(side.text)
    if max(len(rows), len(columns)) > MOST_SHOWN:
        return []
    tiles = _tiles_of(side.text)
    lines = ["".join(tiles[r, c] for c in columns) for r in rows]
    lines = with_pointers(lines, [(r - rows.start, c - columns.start) for r, c in _changed(side)])
    if len(rows) * len(columns) < len(tiles):
        lines.append("in {} × {}".format(*PipeMaze(side.text).shape))
    if side.counted is None:
        return lines
    return side_by_side([lines, _as_counted(side, rows, columns)])


def as_html(side: Side) -> str:
    """Raises ImportError without Pillow."""
    require_pillow()
    from aoc23._views import picture

    rows, columns = _window(side.text)
    scale = max(2, min(32, _WIDEST_PICTURE // max(len(rows), len(columns))))
    marks = {"changed": _changed(side), **_miscounted(side)}
    chart = PipeMaze(side.text)._chart.cut(rows, columns)
    image = picture.of_maze(chart, scale, {name: tiles for name, tiles in marks.items() if tiles})
    return html.figure("", side.caption, image)["text/html"]
