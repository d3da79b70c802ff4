"""The ways to change one thing about a failing maze. One that mends it gives its twin."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from aoc23._chart import EXITS
from aoc23._debug.maze.cutting import reshaped
from aoc23._debug.maze.inputs import START_KINDS, at_full_size
from aoc23._debug.maze.methods import Field
from aoc23._debug.maze.shape import LoopShape, StartKind, mirrored, points_at

START_MOVED = "once S is on another tile of the same loop."


class Change(NamedTuple):
    """Once it has mended one maze, it is made to all later ones, so that other faults can show."""

    words: str  # to follow "It is right"
    make: Callable[[LoopShape], LoopShape | None]  # None if it cannot be made
    is_assumption: bool = False


def _with_margin(least: int, shape: LoopShape) -> LoopShape:
    return shape.framed(max(margin, least) for margin in shape.margins)


def _start_off_the_edge(shape: LoopShape) -> LoopShape:
    return _with_margin(1, shape) if shape.is_on_edge(shape.start) else shape


# Each makes a difference to few mazes, and so costs few runs.
TIDYINGS = [
    Change(
        "once there is ground between S and the edge, as in real inputs.", _start_off_the_edge, True
    ),
    Change("once there is ground between the loop and the edge.", partial(_with_margin, 1)),
    Change(
        "once there is no stray pipe beside S. Only the two pipes that point at S are joined to it.",
        lambda shape: shape.keeping(lambda tile: tile not in shape.beside_start),
    ),
    Change(
        "once the stray pipes inside the loop are ground.",
        lambda shape: shape.keeping(lambda tile: tile not in shape.squares),
    ),
    Change(
        "once the stray pipes outside the loop are ground.",
        lambda shape: shape.keeping(lambda tile: tile in shape.squares),
    ),
    Change("once all pipes off the loop are ground.", lambda shape: replace(shape, strays=())),
    Change(
        "once ground is added to make the grid square.",
        lambda shape: shape.framed(shape.margins, square=True),
        True,
    ),
]


def all_changes(own: LoopShape | None, likeliest: StartKind) -> list[Change]:
    """The narrowest come first."""
    changes = list(TIDYINGS)
    for kind in dict.fromkeys([likeliest, *START_KINDS]):
        changes.append(Change(START_MOVED, partial(LoopShape.with_start, kind=kind), True))
    return [
        *changes,
        Change("once there is more ground around the loop.", partial(_with_margin, 3), True),
        Change(
            "once ground is added to make the grid full size.", partial(at_full_size, own=own), True
        ),
        Change(
            "once the grid is full size, with S where yours is.",
            partial(at_full_size, own=own, in_place=True),
            True,
        ),
    ]


def with_other_starts(shape: LoopShape) -> Iterator[tuple[str, LoopShape]]:
    for kind in START_KINDS:
        if moved := shape.with_start(kind):
            yield kind.pipe, moved


def with_other_strays(shape: LoopShape) -> Iterator[tuple[str, LoopShape]]:
    ((tile, _),) = shape.strays
    for pipe in EXITS:
        if not points_at((tile, pipe), shape.start):
            yield pipe, replace(shape, strays=((tile, pipe),))


def with_other_loops(shape: LoopShape) -> Iterator[tuple[str, LoopShape]]:
    """For a failure that no change mends, with words to follow "It is right"."""
    field = Field(shape.text, 2)
    if field.unflooded(field.off_loop) != field.inside:
        quarters = product(shape.squares, (0, 1), (0, 1))
        for other in reshaped(
            shape, ((2 * r + down, 2 * c + across) for (r, c), down, across in quarters)
        ):
            yield (
                "once the maze is stretched, so that the outside need not squeeze between pipes.",
                other,
            )
    rows, columns = shape.box
    for square in product(rows[:-1], columns[:-1]):
        for other in reshaped(shape, shape.squares ^ {square}):
            if other.box == shape.box and square not in shape.squares:
                yield "once this bend is turned the other way.", other
    last_row, last_column = rows[-2], columns[-2]
    for other in reshaped(
        shape, shape.squares | {(r, c + 1) for r, c in shape.squares if c == last_column}
    ):
        yield "once the loop is one column wider.", other
    for other in reshaped(
        shape, shape.squares | {(r + 1, c) for r, c in shape.squares if r == last_row}
    ):
        yield "once the loop is one row taller.", other
    yield "on the mirror image.", LoopShape.of(mirrored(shape.text))
