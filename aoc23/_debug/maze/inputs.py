"""Day 10 inputs: clean mazes in which exactly two pipes point at S."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from operator import itemgetter
from random import Random

from aoc23._debug.maze.shape import LoopShape, StartKind, orientations
from aoc23._maze import PipeMaze
from aoc23._solve import generate, solve

FULL_SIZE = 140
_PIPE_NAMES = {"|": "bar", "-": "dash"}
_AROUND = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def _drawn(rows: str) -> LoopShape:
    cells = ((r, c, cell) for r, row in enumerate(rows.split()) for c, cell in enumerate(row))
    return LoopShape.around((r, c) for r, c, cell in cells if cell == "#")


def _rectangle(rows: int, columns: int) -> LoopShape:
    return LoopShape.around(product(range(rows - 1), range(columns - 1)))


_RING, _BIG_RING = _rectangle(4, 4), _rectangle(15, 12)
_CROSS = _drawn(".##. #### #### .##.")  # has S of all twelve kinds; a ring has eight
START_KINDS = list(dict.fromkeys([*_RING.loop.values(), *_CROSS.loop.values()]))

_SHAPES = {
    # Steps cross a row, and U-turns only touch it.
    "steps-and-U-turns": _drawn(".##.## ###### ###### .##.##"),
    # The outside reaches the pocket only by squeezing between two pipes.
    "a-squeeze": _drawn("###### #..### #..#.# ##.#.#"),
    "a-large-pocket": _drawn("###### #....# #....# #....# #....# ###.##"),
    # A tile with a bend on each side is seen from one end of a step alone.
    "bends-around-an-inner-tile": _drawn(".#.. .### ###. ..#."),
    "bends-around-an-outer-tile": _drawn("...### ##...# #...## ###.#. ..###."),
}
_STRAY_LOOPS = "F7.F---7.\nLJ-|F7|L7\n.|7|LJ..|\n-J.L--S-J\n"


def tidy(text: bytes) -> str:
    maze = PipeMaze(text)
    rows = [list(row) for row in maze._chart.pipes()]
    rows[maze.start[0]][maze.start[1]] = "S"
    return "".join("".join(row) + "\n" for row in rows)


def _started(shape: LoopShape, kind: StartKind) -> LoopShape:
    return shape.with_start(kind) or shape


def at_full_size(
    shape: LoopShape, own: LoopShape | None, *, in_place: bool = False
) -> LoopShape | None:
    """In a grid like the user's, and `in_place` with S where theirs is. None if it does not fit."""
    sizes = (len(own.rows), len(own.columns)) if own else (FULL_SIZE, FULL_SIZE)
    spans = []
    for axis, (box, size) in enumerate(zip(shape.box, sizes, strict=True)):
        first = box.start - (size - len(box)) // 2
        if own and in_place:
            first = shape.start[axis] - own.start[axis]
        if first > box.start or first + size < box.stop:
            return None
        spans.append(range(first, first + size))
    return replace(shape, rows=spans[0], columns=spans[1])


def probes(own: str | None) -> list[list[str]]:
    """A group for each pipe under S. Their answers are unlike their sizes, and each other."""
    home = LoopShape.of(own) if own else None
    kinds = list({kind.pipe: kind for kind in _RING.loop.values()}.values())
    if home:
        kinds.insert(0, home.start_kind)
    small, large = [], []
    for kind in dict.fromkeys(kinds):
        rings = [_RING, _rectangle(10, 14), _BIG_RING]
        if kind not in _RING.loop.values():
            rings = [_CROSS, _SHAPES["steps-and-U-turns"], _SHAPES["a-large-pocket"]]
        rings = [_started(ring, kind) for ring in rings]
        small.append([ring.text for ring in rings])
        large.append([(at_full_size(ring, home, in_place=True) or ring).text for ring in rings[:2]])
    return small + (large[:1] if home else large)


def _with_each_start(kind: StartKind) -> Iterator[tuple[str, LoopShape]]:
    for number, each in enumerate(dict.fromkeys([kind, *START_KINDS]), 1):
        shape = _RING.with_start(each) or _started(_CROSS, each)
        yield f"S-{number}-on-{_PIPE_NAMES.get(each.pipe, each.pipe)}", shape


def _generated(side: int, seed: int, kind: StartKind) -> LoopShape:
    """Its loop touches every edge."""
    return _started(LoopShape.of(generate(10, side, seed)), kind)


def _with_bends(kind: StartKind) -> Iterator[tuple[str, LoopShape]]:
    yield "a-large-ring", _started(_BIG_RING, kind)
    yield "a-narrow-ring", _started(_rectangle(3, 5), kind)
    for name, shape in _SHAPES.items():
        for number, text in enumerate(orientations(shape.text)[:3], 1):
            yield f"{name}-{number}", _started(LoopShape.of(text), kind)


def _with_strays(kind: StartKind) -> Iterator[tuple[str, LoopShape]]:
    choose = Random(10).choice
    for name, shape in _SHAPES.items():
        yield f"strays-and-{name}", _started(shape, kind).strewn(choose)
    for number, each in enumerate(START_KINDS[1::3], 1):
        yield f"strays-around-S-{number}", _started(_CROSS, each).strewn(choose)
    yield "stray-loops", _started(LoopShape.of(_STRAY_LOOPS), kind).framed([1] * 4, square=True)
    for side in (7, 10, 18):
        yield f"random-{side}", _generated(side, side, kind).framed([1] * 4)


def _on_edges(kind: StartKind) -> Iterator[tuple[str, LoopShape]]:
    yield "loop-on-every-edge", _started(_CROSS, kind).framed([0] * 4)
    for side in (9, 14):
        yield f"strays-and-loop-on-every-edge-{side}", _generated(side, side, kind)
    # An index of -1 wraps round to the far edge, where pipes point back at S.
    starts = {"top": (0, 1), "bottom": (3, 1), "left": (1, 0), "right": (1, 3)}
    for side, (name, start) in enumerate(starts.items()):
        shape = replace(_RING, start=start).framed(int(each != side) for each in range(4))
        yield f"S-on-the-{name}-edge", shape.strewn(itemgetter(0 if side < 2 else 1))
    for name, shape in {"wide": _rectangle(3, 7), "tall": _rectangle(7, 3)}.items():
        yield name, replace(_started(shape, kind), rows=range(0)).framed([1] * 4)


def small_mazes(kind: StartKind) -> Iterator[tuple[str, LoopShape]]:
    """The plainest come first. Where S is not the point, it is of this kind."""
    for family in (_with_each_start, _with_bends, _with_strays, _on_edges):
        yield from family(kind)


def cases() -> Iterator[tuple[str, str]]:
    return ((name, shape.text) for name, shape in small_mazes(START_KINDS[1]))


def _with_pockets(shape: LoopShape, random: Random) -> LoopShape:
    """Wears the region away here and there, which leaves pockets of outside as real mazes have."""
    squares = set(shape.squares)
    for top, left in random.sample(sorted(squares), 12):
        for row, column in list(product(range(top, top + 6), range(left, left + 6))) * 6:
            around = [(row + down, column + across) in squares for down, across in _AROUND]
            arcs = sum(around[i] and not around[i - 1] for i in range(8))
            if arcs == 1 and not all(around[::2]):  # so the region neither splits nor gets a hole
                squares.discard((row, column))
    return replace(shape, squares=frozenset(squares), start=(-1, -1))


def large_mazes(own: str | None, kind: StartKind) -> Iterator[LoopShape]:
    """Loops as long as the longest real ones, and the user's own, turned and mirrored."""
    seeds = sorted(range(20), key=lambda seed: -solve(10, generate(10, FULL_SIZE, seed)).part1)
    yield _generated(FULL_SIZE, seeds[0], kind)
    for seed in seeds[1:3]:
        yield _started(_with_pockets(_generated(FULL_SIZE, seed, kind), Random(seed)), kind)
    if own:
        yield from map(LoopShape.of, orientations(own)[1:])


def extra_mazes() -> Iterator[LoopShape]:
    for seed in range(96):
        shape = _generated(5 + seed % 13, 100 + seed, START_KINDS[seed % 12])
        yield shape.framed([1] * 4)
