"""Day 10 inputs: clean mazes in which exactly two pipes point at S."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, cycle, product
from math import dist
from random import Random

from aoc23 import PipeMaze, generate
from aoc23_check.maze.shape import LoopShape, StartKind, orientations

FULL_SIZE = 140
_LONG_SEED = 283  # gives a loop of about 14,200 tiles

# These get a margin, are also flipped, and have S moved to where it suits the solver.
_BENDS = {
    "a-narrow-ring": "S---7 |...| L---J",
    # Steps cross a row, and U-turns only touch it.
    "steps-and-U-turns": ".S-7F-7 FJ.LJ.| |.....| L7.F7FJ .L-JLJ.",
    # The outside reaches the pocket only by squeezing between two pipes.
    "a-squeeze": "S-----7 |F-7..| ||.|F7| |L7|||| L-JLJLJ",
    "a-large-pocket": "S-----7 |F---7| ||...|| ||...|| ||...|| |L-7FJ| L--JL-J",
    # A tile with a bend on each side is seen from one end of a step alone.
    "bends-around-an-inner-tile": ".S7.. .|L-7 FJ.FJ L-7|. .FJL7 .|..| .L--J",
    "bends-around-an-outer-tile": "...S--7 F-7L-7| |FJ.FJ| |L-7|FJ L-7LJ|. ..L--J.",
}
# These stay as they are.
_TRAPS = {
    "strays-inside": "....... .F---7. .|7-F|. .SL|J|. .|-F||. .L---J. .......",
    "strays-beside-S": "|F-7J-. -F7|L|7 F|LS-7J -|J-F|| 7|LJ||- |L---JL -7|.F-|",
    "stray-loops": "F7...... LJF---7. .||F7.|. .|SLJ.|. -JL---J. .F-7.F7. .L-J.LJ. ........",
    "loop-on-every-edge": "|F-7- FS|L7 |-F|| L7-FJ -L-J|",
    # An index of -1 wraps round to the far edge, where a pipe points back at S.
    "S-on-the-top-edge": ".FS7. .|.|. .L-J. ..|.. ..|..",
    "S-on-the-left-edge": "..... F-7.. S.|-- L-J.. .....",
    "S-on-the-bottom-edge": "..|.. ..|.. .F-7. .|.|. .LSJ.",
    "S-on-the-right-edge": "..... ..F-7 --|.S ..L-J .....",
    "wide": "......... .S-----7. .|.....|. .L-----J. .........",
    "tall": "..... .S-7. .|.|. .|.|. .|.|. .|.|. .|.|. .L-J. .....",
}


def _drawn(rows: str) -> LoopShape:
    return LoopShape.of(rows.replace(" ", "\n"))


def _in_a_square(shape: LoopShape) -> LoopShape:
    """As in the puzzle, the grid is square and S is clear of its edges."""
    return shape.framed([1, 1, 1, 1], square=True)


def _ring(rows: int, columns: int) -> LoopShape:
    return _in_a_square(LoopShape(frozenset(product(range(rows - 1), range(columns - 1))), (0, 0)))


_RING = _ring(4, 4)
_BIG_RING = _ring(15, 12)
_CROSS = _in_a_square(_drawn(".S-7. FJ.L7 |...| L7.FJ .L-J."))  # has S of every kind
_RING_KINDS = list(dict.fromkeys(_RING.loop.values()))  # a ring has no inner corners
START_KINDS = list(dict.fromkeys([*_RING_KINDS, *_CROSS.loop.values()]))
# In the place of a straight pipe, S is least likely to be right by luck.
STRAIGHT_KINDS = [next(kind for kind in START_KINDS if kind.pipe == pipe) for pipe in "-|"]


def _started(shape: LoopShape, kind: StartKind) -> LoopShape:
    return shape.with_start(kind) or shape


def padded(shape: LoopShape, own: LoopShape | None, *, in_place: bool = True) -> LoopShape | None:
    """Puts the loop in a grid like the user's, and if `in_place` with S where theirs is.

    Returns None if it does not fit.
    """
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


def at_full_size(text: str, own_text: str | None) -> str | None:
    own = LoopShape.of(own_text) if own_text else None
    shape = padded(LoopShape.of(text), own)
    return shape.text if shape else None


def basic_probes(own_text: str | None) -> list[str]:
    """These are rings with S on each pipe, and first on the pipe that the user's own S hides."""
    own_pipe = PipeMaze(own_text).start_pipe if own_text else None
    kinds = sorted(_RING_KINDS, key=lambda kind: kind.pipe != own_pipe)
    rings = [_started(_RING, kinds[0]), *(_started(_BIG_RING, kind) for kind in kinds)]
    return [ring.text for ring in rings]


def _dented(ring: LoopShape) -> LoopShape:
    """Pushes a corner in. That changes the area, but neither the length nor where S is."""
    rows, columns = (side[:-1] for side in ring.box)
    corners = product([rows[:3], rows[-3:]], [columns[:2], columns[-2:]])
    dents = [frozenset(product(*corner)) for corner in corners]
    ends = [ring.start, tuple(at - 1 for at in PipeMaze(ring.text).farthest)]
    dent = max(dents, key=lambda dent: min(dist(square, end) for square in dent for end in ends))
    return replace(ring, squares=ring.squares - dent)


def _notched(ring: LoopShape) -> LoopShape:
    """Pushes the middle of the top in, so that opposite corners are not half of the loop apart."""
    rows, columns = ring.box
    notch = product(rows[:3], columns[4:7])
    return replace(ring, squares=ring.squares.difference(notch))


def telling_probes(like: str) -> list[str]:
    """Only one area is small, since a row or a count of steps may equal such a number by chance."""
    kind = LoopShape.of(like).start_kind
    big = _started(_BIG_RING, kind)
    notched = _started(_notched(_BIG_RING), kind)
    # A slow solver gets only the first three.
    return [shape.text for shape in (big, _dented(big), notched, _started(_RING, kind))]


def ring_in_a_grid(side: int, kind: StartKind) -> LoopShape:
    """It lies in the far corner, where rows and columns have their largest numbers."""
    margin = side - len(_RING.rows) + 1
    return _started(_RING, kind).framed([margin, 1, margin, 1])


def plain_mazes(kinds: Sequence[StartKind]) -> Iterator[LoopShape]:
    """Yields mazes so plain that little but S and the grid can be at fault."""
    for shape, kind in product([_RING, _CROSS, _BIG_RING], kinds):
        yield _started(shape, kind)


def _stretches(count: int, share: float, random: Random) -> list[range]:
    ends = list(
        accumulate(random.choice([2, 2, 3]) if random.random() < share else 1 for _ in range(count))
    )
    return list(map(range, [0, *ends], ends))


def _random_maze(side: int, seed: int, down: float = 0.3, across: float = 0.3) -> LoopShape:
    """Stretches these shares of the rows and columns of a generated maze, and adds strays.

    Where two stretched lines cross, there is room for tiles off the loop. Between them, the
    outside still has to squeeze. The loop touches every edge.
    """
    random = Random(seed)
    rows, columns = (_stretches(side, share, random) for share in (down, across))
    squares = LoopShape.of(generate(10, side, seed)).squares
    stretched = frozenset(each for r, c in squares for each in product(rows[r], columns[c]))
    shape = LoopShape(stretched, (0, 0), rows=range(1)).framed([0, 0, 0, 0])
    tiles = [tile for tile in product(shape.rows, shape.columns) if tile not in shape.loop]
    pipes = zip(tiles, random.choices("|-LJ7F..", k=len(tiles)), strict=True)
    strays = tuple(stray for stray in pipes if stray[1] != ".")
    return replace(shape, start=random.choice(list(shape.loop)), strays=strays)


def _generated(side: int, seed: int, kind: StartKind) -> LoopShape:
    """Such a maze is full of strays, and its loop touches every edge."""
    return _started(LoopShape.of(generate(10, side, seed)), kind)


@cache
def small_mazes(kind: StartKind) -> dict[str, LoopShape]:
    mazes = {"a-large-ring": _started(_BIG_RING, kind)}
    for name, rows in _BENDS.items():
        as_drawn, _, _, flipped, *_ = map(LoopShape.of, orientations(_drawn(rows).text))
        mazes[name] = _started(_in_a_square(as_drawn), kind)
        mazes[f"{name}-flipped"] = _started(_in_a_square(flipped), kind)
    for side in (6, 7, 8, 10, 18):
        mazes[f"random-{side}"] = _in_a_square(_generated(side, side, kind))
    for name, rows in _TRAPS.items():
        mazes[name] = _drawn(rows)
    for side in (9, 14):
        mazes[f"random-on-every-edge-{side}"] = _generated(side, side, kind)
    return mazes


def cases() -> Iterator[tuple[str, str]]:
    for number, kind in enumerate(START_KINDS, 1):
        yield f"S-of-kind-{number}", _started(_CROSS, kind).text
    for name, shape in small_mazes(START_KINDS[1]).items():
        yield name, shape.text


@cache
def rich_mazes() -> list[str]:
    """Between them, these try the most in the fewest runs. A slow solver gets only the first."""
    one_of_each_pipe = list({kind.pipe: kind for kind in START_KINDS}.values())
    kinds = list(dict.fromkeys([*one_of_each_pipe, *START_KINDS]))
    stretches = cycle([(0.2, 0.7), (0.7, 0.2), (0.3, 0.3)])
    mazes = []
    for seed, (kind, shares) in enumerate(zip(kinds * 2, stretches, strict=False)):
        shape = _random_maze(12 + seed % 5, seed, *shares)
        mazes.append(_started(shape if seed % 2 else shape.framed([1, 1, 1, 1]), kind))
    traps = [_drawn(rows) for name, rows in _TRAPS.items() if name not in ("wide", "tall")]
    narrow = _in_a_square(_drawn(_BENDS["a-narrow-ring"]))
    return [shape.text for shape in [*mazes[:6], *traps, narrow, *mazes[6:]]]


def large_mazes(own_text: str) -> Iterator[str]:
    """Yields a loop as long as the longest real ones, one with pockets, and the user's, turned."""
    yield generate(10, FULL_SIZE, _LONG_SEED)
    yield _large_maze_with_pockets()
    yield from orientations(own_text)[1:4] if own_text else ()


@cache
def _large_maze_with_pockets() -> str:
    return _in_a_square(_random_maze(96, 0)).text


@cache
def random_mazes(kind: StartKind) -> list[LoopShape]:
    """As in the puzzle, each has a square grid. They grow from small to about 25 by 25."""
    return [_started(_in_a_square(_random_maze(5 + seed, seed)), kind) for seed in range(13)]


def larger_mazes(like: LoopShape) -> list[LoopShape]:
    """They are so large that no count fits by chance, and differ in size and in their margins."""
    *_, one, _, other = random_mazes(like.start_kind)
    return [other, one.framed([2, 2, 2, 2])]


@cache
def telling_mazes(kind: StartKind) -> list[LoopShape]:
    """The longest loops come first, since two mistakes are least likely to agree on those."""
    bends = (text for rows in _BENDS.values() for text in orientations(_drawn(rows).text))
    mazes = [
        *random_mazes(kind)[-4:],
        *(_started(_in_a_square(LoopShape.of(text)), kind) for text in bends),
        *small_mazes(kind).values(),
    ]
    return sorted(dict.fromkeys(mazes), key=lambda shape: len(shape.loop), reverse=True)
