"""Day 10 inputs for `check`: clean mazes in which exactly two pipes point at S."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from random import Random

from aoc23._debug.maze_replay import EXITS, OPPOSITE, STEPS, neighbour
from aoc23._debug.shrinking import without_runs
from aoc23._errors import InputError
from aoc23._generate import generate
from aoc23._maze import PipeMaze
from aoc23._regions import Position
from aoc23._views.drawing import pipe_rows

_SIDE = 140
FULL_SIZE = f"{_SIDE} × {_SIDE} tiles"

_RING = "S--7 |..| |..| L--J"
_SHAPES = [
    # Steps, which cross a row, and U-turns, which only touch it.
    ".S-7F-7 FJ.LJ.| |.....| L7.F7FJ .L-JLJ.",
    # A pocket that the outside reaches only by squeezing between two pipes.
    "S-----7 |F-7..| ||.|F7| |L7|||| L-JLJLJ",
    # Stray pipes, and stray loops, on both sides of the loop.
    "F7.F---7 LJ-|F7|| .|7|LJ.| -J.L---S",
    # The enclosed tile has only bends around it, so it is seen from one end of a step alone.
    ".S7.. .|L-7 FJ.FJ L-7|. ..LJ.",
    # The loop cuts the outside in two.
    ".S-7. .|.|. .L-J.",
]
_MIRRORED = str.maketrans("LJF7", "JL7F")
_TRANSPOSED = str.maketrans("|-L7", "-|7L")


def _text(rows: Iterable[Iterable[str]]) -> str:
    return "".join("".join(row) + "\n" for row in rows)


def _turned(rows: list[str]) -> list[str]:
    return ["".join(column).translate(_TRANSPOSED) for column in zip(*rows, strict=True)]


def _orientations(rows: list[str]) -> Iterator[list[str]]:
    for _ in range(4):
        yield (rows := [row[::-1].translate(_MIRRORED) for row in rows])
        yield (rows := _turned(rows))


def _padded(rows: list[str], side: int) -> list[str]:
    return [row.ljust(side, ".") for row in rows + [""] * (side - len(rows))]


def _squared(rows: list[str]) -> list[str]:
    return _padded(rows, max(len(rows), len(rows[0])))


def _framed(rows: list[str]) -> list[str]:
    """As the puzzle's mazes mostly are: square, and with the loop clear of the edges."""
    edge = "." * (len(rows[0]) + 2)
    return _squared([edge, *(f".{row}." for row in rows), edge])


def _pointing_at(tile: Position, rows: list[str]) -> Iterator[Position]:
    for heading in STEPS:
        row, column = neighbour(tile, heading)
        within = 0 <= row < len(rows) and 0 <= column < len(rows[0])
        if within and EXITS.get(rows[row][column], 0) & OPPOSITE[heading]:
            yield row, column


def _starts(rows: list[str], pipes: Iterable[str], random: Random | None = None) -> Iterator[str]:
    """The maze with S moved onto each of these pipes. With `random`, strays cover the ground."""
    maze = PipeMaze(_text(rows))
    rows = pipe_rows(maze)
    if random:
        rows = ["".join(random.choice("|-LJ7F.") if t == "." else t for t in row) for row in rows]
    for pipe in pipes:
        start = next(((r, c) for r, c in maze.loop if rows[r][c] == pipe), maze.start)
        tiles = [list(row) for row in rows]
        tiles[start[0]][start[1]] = "S"
        for row, column in _pointing_at(start, rows):
            if (row, column) not in maze.loop:
                tiles[row][column] = "."
        yield _text(tiles)


def pointed() -> Iterator[str]:
    """Edges and oblongs come last, so that a slip there does not hide a bug that matters more."""
    random = Random(10)
    shapes = [shape.split() for shape in _SHAPES]
    for rows in [_RING.split(), shapes[0]]:
        yield from _starts(_framed(rows), "F7JL|-")
    pipes = cycle("F7JL|-F")
    for shape in shapes:
        for rows in _orientations(shape):
            yield from _starts(_framed(rows), next(pipes))
        yield from _starts(_framed(shape), "F7JL|-", random)
    for seed, side in enumerate([*range(4, 9)] * 4):
        yield _text(_framed(generate(10, side, seed).split()))
    for rows in [_RING.split(), ["S7", "LJ"]]:
        yield from _starts(rows, "F7JL|-")
    for seed, side in enumerate([*range(4, 11)] * 4):
        yield generate(10, side, seed)
    for shape in shapes:
        for rows in islice(_orientations(shape), 4):
            yield from _starts(rows, next(pipes))
    for side in [14, 20, 28, 40, 56, 80]:
        yield generate(10, side, side)


def full_size() -> Iterator[str]:
    for seed, pipe in enumerate(EXITS):
        yield from _starts(generate(10, _SIDE, seed).split(), pipe)


def enlarged(text: str) -> str:
    return _text(_padded(text.split(), _SIDE))


def near_misses(text: str) -> Iterator[tuple[str, str]]:
    """Changed inputs, each after what it would mean if the solver got that one right."""
    rows, hidden = text.split(), PipeMaze(text).start_pipe
    changes = {
        "padded to a square, so it may mix up the height and the width": _squared(rows),
        "with ground all around it, so check the bounds, negative indexes too": _framed(rows),
    }
    for change, changed in changes.items():
        yield f"It is right on this maze {change}.", _text(changed)
    for pipe in sorted(EXITS.keys() - {hidden}):
        moved = next(_starts(rows, pipe))
        yield f"It is right once S is moved onto a {pipe}, so it may assume that shape.", moved
    yield (
        f"It is right on this maze padded to {FULL_SIZE}, so it may assume that size.",
        enlarged(text),
    )


def _is_fair(rows: list[str]) -> bool:
    try:
        return len(list(_pointing_at(PipeMaze(_text(rows)).start, rows))) == 2
    except InputError:
        return False


def smaller(text: str) -> Iterator[str]:
    rows, maze = text.split(), PipeMaze(text)
    yield from map(_text, filter(_is_fair, without_runs(rows)))
    yield from map(_text, filter(_is_fair, map(_turned, without_runs(_turned(rows)))))
    tiles = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "."]
    loop = set(maze.loop)
    for strays in ([], *islice(without_runs([at for at in tiles if at not in loop]), 64)):
        kept = loop.union(strays)
        yield _text(
            (tile if (r, c) in kept else "." for c, tile in enumerate(row))
            for r, row in enumerate(rows)
        )
