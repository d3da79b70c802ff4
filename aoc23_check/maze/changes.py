"""The ways to change one thing about a failing maze. One that mends it gives its twin."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from math import dist
from typing import NamedTuple

from aoc23_check.maze.cutting import reshaped
from aoc23_check.maze.faults import Difference
from aoc23_check.maze.inputs import START_KINDS, padded
from aoc23_check.maze.methods import SolvedMaze
from aoc23_check.maze.shape import LoopShape, StartKind, orientations


class Change(NamedTuple):
    """If it avoids a fault that does not matter, it is made to all later mazes."""

    difference: Difference
    make: Callable[[LoopShape], LoopShape | None]  # which gives None if it cannot be made
    is_assumption: bool = False


def _with_margin(least: int, shape: LoopShape) -> LoopShape:
    return shape.framed(max(margin, least) for margin in shape.margins)


def _squared(shape: LoopShape) -> LoopShape:
    side = max(len(shape.rows), len(shape.columns))
    rows, columns = (range(span.start, span.start + side) for span in (shape.rows, shape.columns))
    return replace(shape, rows=rows, columns=columns)


START_OFF_THE_EDGE = Change(
    Difference.START_OFF_THE_EDGE,
    lambda shape: _with_margin(1, shape) if shape.is_on_edge(shape.start) else shape,
    is_assumption=True,
)
LOOP_OFF_THE_EDGE = Change(Difference.LOOP_OFF_THE_EDGE, partial(_with_margin, 1))

# The narrowest come first.
FOR_ANY_MAZE = [
    START_OFF_THE_EDGE,
    LOOP_OFF_THE_EDGE,
    Change(
        Difference.NO_STRAY_BESIDE_START,
        lambda shape: shape.keeping(lambda tile: dist(tile, shape.start) > 1),
    ),
    Change(Difference.NO_STRAYS, partial(replace, strays=())),
    Change(
        Difference.SQUARE_GRID,
        _squared,
        is_assumption=True,
    ),
]


def start_moved(kind: StartKind) -> Change:
    move = partial(LoopShape.with_start, kind=kind)
    return Change(Difference.START_MOVED, move, is_assumption=True)


def of_the_size(own: LoopShape | None) -> Iterator[Change]:
    yield Change(Difference.MORE_GROUND, partial(_with_margin, 3), is_assumption=True)
    centred = partial(padded, own=own, in_place=False)
    yield Change(Difference.FULL_SIZE, centred, is_assumption=True)
    in_place = partial(padded, own=own, in_place=True)
    yield Change(Difference.START_WHERE_OWN_IS, in_place, is_assumption=True)


def of_the_loop(shape: LoopShape) -> Iterator[tuple[Difference, LoopShape | None]]:
    """Yields other loops, for a failure that no other change mends.

    A bend comes first: it is the smallest change, and the least likely to suggest a wrong cause.
    """
    rows, columns = shape.box
    for square in product(rows[:-1], columns[:-1]):
        bent = reshaped(shape, shape.squares | {square})
        if bent and bent.start == shape.start:
            yield Difference.OTHER_BEND, bent
    maze = SolvedMaze(shape.text, 2)
    if maze.walled_in != maze.inside:
        doubled = {
            (2 * r + down, 2 * c + across)
            for (r, c), down, across in product(shape.squares, (0, 1), (0, 1))
        }
        yield Difference.STRETCHED, reshaped(shape, doubled)
    for kind in START_KINDS:
        yield Difference.START_MOVED, shape.with_start(kind)
    for text in orientations(shape.text)[1:]:
        yield Difference.TURNED, LoopShape.of(text)
    top = shape.rows.start
    left = shape.columns.start
    ground = [(top + row, left + column) for row, column in sorted(maze.inside & maze.ground)]
    for pipe in "-|":  # one of them may point at S, and would then be left out
        strays = (*shape.strays, *((tile, pipe) for tile in ground))
        yield Difference.NO_GROUND_INSIDE, replace(shape, strays=strays)
