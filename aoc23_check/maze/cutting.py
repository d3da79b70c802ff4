"""Smaller and simpler mazes to try in place of one that fails."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product

from aoc23_check.inputs import Position
from aoc23_check.maze.methods import patches_of
from aoc23_check.maze.shape import LoopShape
from aoc23_check.shrinking import without_stretches

_FEW = 60  # squares; a loop with more is first cut down by halves
_TOO_MANY = 400  # squares; then single squares are not worth a run each
_NARROWEST = 3  # tiles; no real loop is narrower, and many solvers stumble over one that is


def reshaped(shape: LoopShape, squares: Iterable[Position]) -> LoopShape | None:
    """Returns their largest piece if it is a loop, with the same kind of S and the same edges."""
    if not (largest := max(patches_of(set(squares)), key=len, default=None)):
        return None
    cut = replace(shape, squares=frozenset(largest))
    if not cut.is_one_loop() or min(map(len, cut.box)) < _NARROWEST:
        return None
    return cut.framed(min(margin, 1) for margin in shape.margins).with_start(shape.start_kind)


def _without(shape: LoopShape, axis: int, lines: range) -> LoopShape | None:
    return reshaped(shape, (square for square in shape.squares if square[axis] not in lines))


def bisected(shape: LoopShape, fails: Callable[[LoopShape], bool]) -> LoopShape:
    """Cuts off as much from each side as it can, to within a sixteenth."""
    for axis, way in product((0, 1), (1, -1)):
        whole = shape
        lines = whole.box[axis][:-1][::way]
        least, most = 0, len(lines)
        while len(shape.squares) > _FEW and most - least > max(1, len(lines) / 16):
            middle = (least + most) // 2
            if (cut := _without(whole, axis, lines[:middle])) and fails(cut):
                shape, least = cut, middle
            else:
                most = middle
    return shape


def smaller(shape: LoopShape) -> Iterator[LoopShape]:
    """Yields the boldest cuts first."""
    yield replace(shape, strays=())
    for share in (2, 4, 16):
        yield shape.framed(margin - (margin + share - 2) // share for margin in shape.margins)
    if len(shape.squares) > _TOO_MANY:
        yield from (replace(shape, strays=strays) for strays in without_stretches(shape.strays))
        return
    for share, (axis, side), way in product((2, 1000), enumerate(shape.box), (1, -1)):
        lines = side[:-1][::way]
        if other := _without(shape, axis, lines[: max(1, len(lines) // share)]):
            yield other
    for strays in without_stretches(shape.strays):
        yield replace(shape, strays=strays)
    for square in sorted(shape.squares):
        other = reshaped(shape, shape.squares - {square})
        if other and len(other.loop) < len(shape.loop):
            yield other
