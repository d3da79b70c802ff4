"""Shows a failing maze in a report."""

from aoc23._chart import Position
from aoc23._maze import PipeMaze

_MOST_SHOWN = 24  # rows and columns


def _span(numbers: tuple[int, ...]) -> slice:
    return slice(max(0, min(numbers) - 1), max(numbers) + 2)


def picture(text: str, counted: set[Position] | None = None) -> list[str]:
    """The part of the input that matters, beside its loop. `counted` are the solver's own tiles."""
    maze, rows = PipeMaze(text), text.split()
    drawn = [list(line) for line in maze.draw(ascii=True).splitlines()]
    inside = set(maze.inside)
    counted = inside if counted is None else counted
    marks = {
        "I  enclosed": inside & counted,
        "?  enclosed, but missed": inside - counted,
        "!  counted, but not enclosed": counted - inside,
    }
    for meaning, tiles in marks.items():
        for row, column in tiles:
            drawn[row][column] = meaning[0]
    legend = [f"S hides {maze.start_pipe}", *filter(marks.get, marks)]

    down = across = slice(0, None)
    if max(maze.shape) > _MOST_SHOWN:
        used = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "."]
        down, across = map(_span, zip(*used, strict=True))
        legend.append(
            f"from row {down.start}, column {across.start} of {len(rows)} × {len(rows[0])}"
        )
    rows = [row[across] for row in rows[down]]
    if max(len(rows), len(rows[0])) > _MOST_SHOWN:
        return []
    columns = zip(rows, drawn[down], legend + [""] * len(rows), strict=False)
    return [f"{row}    {''.join(tiles[across])}    {note}".rstrip() for row, tiles, note in columns]
