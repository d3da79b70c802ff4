"""The ways to change one thing about a failing maze. One that mends it gives its twin."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from math import dist
from typing import NamedTuple

from aoc23_check.maze.cutting import reshaped
from aoc23_check.maze.inputs import START_KINDS, padded
from aoc23_check.maze.methods import SolvedMaze
from aoc23_check.maze.shape import LoopShape, StartKind, orientations


class Difference(NamedTuple):
    """What the twin has that the failing maze lacks, in words."""

    maze: str  # this follows "fails on"
    remedy: str  # this follows "is right"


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


_WITH_GROUND = "once there is ground (.) around the loop"
_WITHOUT_PIPE = "once ground (.) takes the place of that pipe"
START_MOVED = Difference("one maze", "once S is on another tile of the same loop")
START_OFF_THE_EDGE = Change(
    Difference("a maze with S on the edge of the grid, which no real input has", _WITH_GROUND),
    lambda shape: _with_margin(1, shape) if shape.is_on_edge(shape.start) else shape,
    is_assumption=True,
)
LOOP_OFF_THE_EDGE = Change(
    Difference("a maze whose loop touches the edge of the grid", _WITH_GROUND),
    partial(_with_margin, 1),
)

# The narrowest come first.
FOR_ANY_MAZE = [
    START_OFF_THE_EDGE,
    LOOP_OFF_THE_EDGE,
    Change(
        Difference("a maze in which a pipe next to S is not part of the loop", _WITHOUT_PIPE),
        lambda shape: shape.keeping(lambda tile: dist(tile, shape.start) > 1),
    ),
    Change(
        Difference("a maze that has other pipe besides the loop", _WITHOUT_PIPE),
        partial(replace, strays=()),
    ),
    Change(
        Difference("a grid that is not square", "once ground (.) makes it square"),
        _squared,
        is_assumption=True,
    ),
]


def start_moved(kind: StartKind) -> Change:
    return Change(START_MOVED, partial(LoopShape.with_start, kind=kind), is_assumption=True)


def of_the_size(own: LoopShape | None) -> Iterator[Change]:
    ways: dict[str, Callable[[LoopShape], LoopShape | None]] = {
        "once there is more ground (.) around the loop": partial(_with_margin, 3),
        "once ground (.) makes the grid full size": partial(padded, own=own, in_place=False),
        "once the grid is full size, with S where yours is": partial(padded, own=own),
    }
    for remedy, make in ways.items():
        yield Change(Difference("a small maze", remedy), make, is_assumption=True)


def of_the_loop(shape: LoopShape) -> Iterator[tuple[Difference, LoopShape | None]]:
    """Yields other loops, for a failure that no other change mends.

    A bend comes first: it is the smallest change, and the least likely to suggest a wrong cause.
    """
    rows, columns = shape.box
    for square in product(rows[:-1], columns[:-1]):
        bent = reshaped(shape, shape.squares | {square})
        if bent and bent.start == shape.start:
            yield Difference("one maze", "on another whose loop differs in one small place"), bent
    for kind in START_KINDS:
        yield START_MOVED, shape.with_start(kind)
    for text in orientations(shape.text)[1:]:
        yield (
            Difference("one maze", "once that same maze is turned or mirrored"),
            LoopShape.of(text),
        )
    filled = Difference(
        "a maze that encloses ground (.)", "once pipe takes the place of that ground"
    )
    maze = SolvedMaze(shape.text, 2)
    top = shape.rows.start
    left = shape.columns.start
    ground = [(top + row, left + column) for row, column in sorted(maze.inside & maze.ground)]
    for pipe in "-|":  # one of them may point at S, and would then be left out
        strays = (*shape.strays, *((tile, pipe) for tile in ground))
        yield filled, replace(shape, strays=strays)
