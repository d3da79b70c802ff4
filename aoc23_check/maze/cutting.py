"""Smaller and simpler mazes to try in place of one that fails."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from aoc23_check.inputs import Position
from aoc23_check.maze.methods import spread
from aoc23_check.maze.shape import LoopShape
from aoc23_check.shrinking import without_stretches

SMALL = 400  # squares; only then are single strays and squares worth a run each
_NARROWEST = 3  # tiles; no real loop is narrower, and many solvers stumble over one that is


def reshaped(shape: LoopShape, squares: Iterable[Position]) -> LoopShape | None:
    """Returns their largest piece if it is a loop, with the same kind of S and the same edges."""
    left = set(squares)
    if not left:
        return None
    pieces = []
    while left:
        pieces.append(frozenset(spread([min(left)], left)))
        left -= pieces[-1]
    cut = replace(shape, squares=max(pieces, key=len))
    if not cut.is_one_loop() or min(map(len, cut.box)) < _NARROWEST:
        return None
    return cut.framed(min(margin, 1) for margin in shape.margins).with_start(shape.start_kind)


def _without_an_end(shape: LoopShape) -> Iterator[LoopShape | None]:
    for share in (2, 4, 8, 1000):
        for axis, side in enumerate(shape.box):
            lines = side[:-1]
            cut = max(1, len(lines) // share)
            for kept in filter(None, [lines[cut:], lines[:-cut]]):
                yield reshaped(shape, (s for s in shape.squares if s[axis] in kept))


def smaller(shape: LoopShape) -> Iterator[LoopShape]:
    """Yields the boldest cuts first."""
    yield replace(shape, strays=())
    yield from filter(None, _without_an_end(shape))
    if len(shape.squares) > SMALL:
        return
    for strays in without_stretches(shape.strays):
        yield replace(shape, strays=strays)
    for square in sorted(shape.squares):
        other = reshaped(shape, shape.squares - {square})
        if other and len(other.loop) < len(shape.loop):
            yield other
