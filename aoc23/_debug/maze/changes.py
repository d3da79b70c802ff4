"""The ways to change one thing about a failing maze. One that mends it gives its twin."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from math import dist
from typing import NamedTuple

from aoc23._debug.maze.cutting import reshaped
from aoc23._debug.maze.inputs import START_KINDS, at_full_size
from aoc23._debug.maze.methods import Field
from aoc23._debug.maze.shape import LoopShape, StartKind

START_MOVED = "once S is on another tile of the same loop."


class Change(NamedTuple):
    """Once it has mended one maze, it is made to all later ones, so that other faults can show."""

    words: str  # to follow "It is right"
    make: Callable[[LoopShape], LoopShape | None]  # None if it cannot be made
    is_assumption: bool = False


def _with_margin(least: int, shape: LoopShape) -> LoopShape:
    return shape.framed(max(margin, least) for margin in shape.margins)


# The narrowest come first.
FOR_ANY_MAZE = [
    Change(
        "once there is ground between S and the edge, as in real inputs.",
        lambda shape: _with_margin(1, shape) if shape.is_on_edge(shape.start) else shape,
        is_assumption=True,
    ),
    Change("once there is ground between the loop and the edge.", partial(_with_margin, 1)),
    Change(
        "once no stray pipe lies beside S. Only the two pipes that point at S are joined to it.",
        lambda shape: shape.keeping(lambda tile: dist(tile, shape.start) > 1),
    ),
    Change(
        "once the stray pipes, which are off the loop, are ground.", partial(replace, strays=())
    ),
    Change(
        "once ground is added to make the grid square.",
        lambda shape: shape.framed(shape.margins, square=True),
        is_assumption=True,
    ),
]


def for_plain_mazes(own: LoopShape | None, likeliest: StartKind) -> Iterator[Change]:
    """On other mazes these may mend a failure by chance, and so lay the blame wrongly."""
    for kind in [likeliest, *START_KINDS]:
        yield Change(START_MOVED, partial(LoopShape.with_start, kind=kind), is_assumption=True)
    yield Change("once there is more ground around the loop.", partial(_with_margin, 3), True)
    padded = partial(at_full_size, own=own, in_place=False)
    yield Change("once ground is added to make the grid full size.", padded, True)
    placed = partial(padded, in_place=True)
    yield Change("once the grid is full size, with S where yours is.", placed, True)


def of_the_loop(shape: LoopShape) -> Iterator[tuple[str, LoopShape | None]]:
    """For a failure that no other change mends, each with words to follow "It is right"."""
    field, (rows, columns) = Field(shape.text, 2), shape.box
    if field.walled_in != field.inside:
        doubled = {
            (2 * r + down, 2 * c + across)
            for (r, c), down, across in product(shape.squares, (0, 1), (0, 1))
        }
        yield (
            "once the maze is stretched, so that nothing must squeeze between pipes.",
            reshaped(shape, doubled),
        )
    for square in product(rows[:-1], columns[:-1]):
        bent = reshaped(shape, shape.squares | {square})
        if bent and bent.start == shape.start:
            yield "once the loop bends differently.", bent
    column = {(r, c + 1) for r, c in shape.squares if c == columns[-2]}
    yield "once the loop is one column wider.", reshaped(shape, shape.squares | column)
    for kind in START_KINDS:
        yield START_MOVED, shape.with_start(kind)
