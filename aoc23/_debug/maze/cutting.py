"""Smaller and simpler mazes to try in place of one that fails."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from aoc23._chart import Position
from aoc23._debug.maze.methods import STEPS, spread
from aoc23._debug.maze.shape import LoopShape
from aoc23._debug.shrinking import without_runs

_SMALL = 400  # squares; only then are single lines and squares worth a run each
_NARROWEST = 3  # tiles; no real loop is narrower, and many solvers stumble over one that is


def reshaped(shape: LoopShape, squares: Iterable[Position]) -> Iterator[LoopShape]:
    """The two largest pieces that are loops, with S of the same kind and the same edges touched."""
    left, pieces = set(squares), []
    while left:
        pieces.append(frozenset(spread([min(left)], left, STEPS.values())))
        left -= pieces[-1]
    margins = [min(margin, 1) for margin in shape.margins]
    for piece in sorted(pieces, key=len, reverse=True)[:2]:
        cut = replace(shape, squares=piece)
        is_loop = cut.is_one_loop() and min(map(len, cut.box)) >= _NARROWEST
        if is_loop and (placed := cut.framed(margins).with_start(shape.start_kind)):
            yield placed


def _without_an_end(shape: LoopShape) -> Iterator[LoopShape]:
    for share in (2, 4, 8, 1000):
        for axis in sorted((0, 1), key=lambda axis: -len(shape.box[axis])):
            lines = shape.box[axis][:-1]
            cut = max(1, len(lines) // share)
            for kept in (lines[cut:], lines[:-cut]):
                yield from reshaped(shape, (s for s in shape.squares if s[axis] in kept))


def _without_line(shape: LoopShape, axis: int, line: int) -> Iterator[LoopShape]:
    def closed_up(at: Position) -> Position:
        if at[axis] <= line:
            return at
        return (at[0] - 1, at[1]) if axis == 0 else (at[0], at[1] - 1)

    strays = tuple((closed_up(tile), pipe) for tile, pipe in shape.strays if tile[axis] != line)
    squares = (closed_up(square) for square in shape.squares if square[axis] != line)
    return reshaped(replace(shape, strays=strays), squares)


def smaller(shape: LoopShape) -> Iterator[LoopShape]:
    """The boldest come first."""
    yield replace(shape, strays=())
    for side, margin in enumerate(shape.margins):
        if not margin:
            yield shape.framed([*shape.margins[:side], 1, *shape.margins[side + 1 :]])
    yield from _without_an_end(shape)
    yield from reshaped(shape, shape.squares)
    if len(shape.squares) > _SMALL:
        return
    for strays in without_runs(shape.strays):
        yield replace(shape, strays=strays)
    for axis in (0, 1):
        for line in shape.box[axis][1:-2]:
            yield from _without_line(shape, axis, line)
    for square in sorted(shape.squares):
        yield from reshaped(shape, shape.squares - {square})
