"""The mazes of the survey. Each differs from a plain ring in one topic, as far as that can be."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from aoc23_check.maze.inputs import (
    FULL_SIZE,
    POCKET,
    RING,
    START_KINDS,
    beside_a_squeeze,
    drawn,
    in_a_square,
    ring,
    ring_with,
    started,
    with_neighbours,
)
from aoc23_check.maze.shape import LoopShape, StartKind, orientations

_STEP = "where the loop crosses a row by two bends, as in"
_U_TURN = "where the loop only touches a row, in a U-turn such as"
_POCKET = "on a pocket that the outside reaches only between two pipes"
_AMID_BENDS = "the loop that touches it only at bends"
_STRAYS = "pipes that are not part of the loop"
# Two tiles lie inside after each step, and one outside, so that errors in its row cannot cancel.
_PLAIN_ONES = [
    ("steps", f"{_STEP} L7", "S---7 |...| L7..| .|..| .L--J"),
    ("steps", f"{_STEP} FJ", ".S--7 .|..| FJ..| |...| L---J"),
    ("steps", f"{_STEP} L--7", "S-----7 |.....| |.....| L--7..| ...L--J"),
    ("steps", f"{_STEP} F--J", "...S--7 F--J..| |.....| |.....| L-----J"),
    ("steps", f"{_U_TURN} F7", "S----7 |....| |F7..| |||..| LJL--J"),
    ("steps", f"{_U_TURN} LJ", "S7F--7 |||..| |LJ..| |....| L----J"),
    ("steps", f"{_STEP} FJ and L7 around a tile outside", "S-----7 |.F-7.| |FJ.L7| LJ...LJ"),
    ("steps", f"{_STEP} FJFJ", "S------7 |..F7..| |.FJ|..| |FJFJ..| LJ.L---J"),
    ("steps", f"{_STEP} L7L7", "S7.F---7 |L7L7..| |.L7|..| |..LJ..| L------J"),
    ("strays", f"on {_STRAYS}, inside it", "S---7 |.7.| ||L-| |.FJ| L---J"),
    (
        "strays",
        f"on {_STRAYS}, outside it",
        ".|.7-F. LS---7| ||...|J -|...|- F|...|. .L---J7 ..J|L..",
    ),
    ("strays", f"on a ring of {_STRAYS}, outside it", "S--7.... |..|.F-7 |..|.|.| L--J.L-J"),
]
# These are also flipped. They cannot be drawn without the topics that come last.
_MIXED_ONES = [
    ("squeeze", _POCKET, POCKET, "steps"),
    ("bends", f"on a tile inside {_AMID_BENDS}", ".S7.. .|L-7 FJ.FJ L-7|. ..LJ.", "steps"),
    (
        "bends",
        f"on a tile outside {_AMID_BENDS}",
        "...S--7 F-7L-7| |FJ.FJ| |L-7|FJ L-7LJ|. ..L--J.",
        "squeeze",
    ),
]
_ON_EVERY_EDGE = "..F7... .SJL-7. .|...L7 FJ...FJ L7...|. .L-7FJ. ...LJ.."
_LONGEST_TOOTH = 102  # such a comb has about 14,200 tiles, as the longest real loops do


class Maze(NamedTuple):
    topic: str
    words: str  # these follow "fails" and "wrong"
    shape: LoopShape
    twin: LoopShape
    needs: str = "ring"  # a failure tells nothing unless the program passes that topic
    is_assumption: bool = False  # it has something that no real input has


def _beside_a_ring(topic: str, words: str, shape: LoopShape, needs: str = "ring") -> Maze:
    rows, columns = shape.box
    filled = replace(shape, squares=frozenset(product(rows[:-1], columns[:-1])), strays=())
    return Maze(topic, words, shape, started(filled, shape.start_kind), needs)


def rings(kind: StartKind) -> Iterator[Maze]:
    for rows, columns in (4, 4), (5, 3), (7, 8):
        words = f"on a plain ring of {rows} by {columns} tiles"
        yield Maze("ring", words, started(ring(rows, columns), kind), started(RING, kind))


def _of_the_loop(kind: StartKind) -> Iterator[Maze]:
    for topic, words, rows in _PLAIN_ONES:
        shape = started(in_a_square(drawn(rows)), kind)
        yield _beside_a_ring(topic, words, with_neighbours(shape, None))
    for topic, words, rows, needs in _MIXED_ONES:
        as_drawn, _, _, flipped, *_ = map(LoopShape.of, orientations(drawn(rows).text))
        for shape in (as_drawn, flipped):
            yield _beside_a_ring(topic, words, started(in_a_square(shape), kind), needs)


def _of_the_start(kind: StartKind, suspect: StartKind) -> Iterator[Maze]:
    for other in START_KINDS:
        shape = ring_with(other)
        yield Maze("start", f"with S in the place of {other.pipe}", shape, started(shape, kind))
    # The first of these has a ring of strays all round, so a walk that enters it goes far.
    plain = ring_with(suspect)
    outer = ring(len(plain.rows), len(plain.columns))
    around = tuple(((r - 1, c - 1), each.pipe) for (r, c), each in outer.loop.items())
    for choice, shape in enumerate([replace(plain, strays=around), plain, plain]):
        words = f"with S as {suspect.pipe}, where a pipe next to S does not lead to it"
        yield Maze("start", words, with_neighbours(shape, choice), plain, needs="strays")
    for shape in beside_a_squeeze(suspect):
        words = f"with S as {suspect.pipe}, next to another part of the loop"
        yield Maze("start", words, shape, started(shape, kind), needs="squeeze")


def _of_the_edge(kinds: Sequence[StartKind]) -> Iterator[Maze]:
    plain = started(RING, kinds[0])
    at_the_left = [started(RING, kind).framed([1, 1, 0, 1]) for kind in kinds]
    shapes = {
        "where the loop touches the left edge of the grid": min(
            at_the_left, key=lambda shape: shape.is_on_edge(shape.start)
        ),
        "where the loop touches each edge of the grid": started(drawn(_ON_EVERY_EDGE), kinds[0]),
        "with S on the edge of the grid": plain.framed([0, 0, 0, 0]),
        "in a grid that is wider than it is high": replace(plain, columns=range(-1, 8)),
        "in a grid that is higher than it is wide": replace(plain, rows=range(-1, 8)),
    }
    for words, shape in shapes.items():
        is_unusual = shape.is_on_edge(shape.start) or len(shape.rows) != len(shape.columns)
        twin = shape.framed([1, 1, 1, 1], square=True)
        yield Maze("edge", words, shape, twin, is_assumption=is_unusual)


def small_mazes(kinds: Sequence[StartKind], suspect: StartKind) -> Iterator[Maze]:
    """The program copes best with the first kind of S. The suspect gets each kind of neighbour."""
    yield from rings(kinds[0])
    yield from _of_the_loop(kinds[0])
    yield from _of_the_start(kinds[0], suspect)
    yield from _of_the_edge(kinds)


def _comb(width: int, tooth: int, kind: StartKind) -> LoopShape:
    back = product(range(2), range(width))
    teeth = product(range(2, 2 + tooth), range(0, width, 2))
    return started(in_a_square(LoopShape(frozenset([*back, *teeth]), (0, 0))), kind)


def large_mazes(kind: StartKind) -> Iterator[Maze]:
    comb = _comb(FULL_SIZE - 3, _LONGEST_TOOTH, kind)
    yield Maze("size", "on a loop as long as the longest real ones", comb, _comb(5, 2, kind))
    # It lies in the far corner, where rows and columns have their largest numbers.
    plain, margin = started(RING, kind), FULL_SIZE - len(RING.rows) + 1
    words = "on a plain ring in a grid of full size"
    yield Maze("size", words, plain.framed([margin, 1, margin, 1]), plain)


def cases() -> Iterator[tuple[str, str]]:
    """A name that would come again gets a letter."""
    names: dict[str, list[str]] = {}
    for maze in small_mazes([START_KINDS[1]], START_KINDS[1]):
        words = maze.words.replace(" |", " a bar").replace(" -", " a dash")
        names.setdefault(re.sub(r"\W+", "-", words), []).append(maze.shape.text)
    for name, texts in names.items():
        for letter, text in zip(["", "-b", "-c"], texts, strict=False):
            yield name + letter, text
