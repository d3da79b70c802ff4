"""Day 10 inputs: clean mazes in which exactly two pipes point at S."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain, count, product
from math import dist
from random import Random

from aoc23 import PipeMaze, generate
from aoc23._lent import EXITS
from aoc23_check.inputs import Position
from aoc23_check.maze.methods import OPPOSITE, STEPS, neighbour
from aoc23_check.maze.shape import LoopShape, StartKind, orientations

FULL_SIZE = 140
_LONG_SEED = 283  # gives a loop of about 14,200 tiles

# An index of -1 wraps round to the far edge, where a pipe points back at S.
_WITH_S_ON_AN_EDGE = ".FS7. .|.|. .L-J. ..|.. ..|.."
POCKET = "S---7 |...| |F-7| ||.|| |L7|| L-JLJ"
# A tile that has a bend on each side is seen from one end of a step alone.
_AMID_BENDS = [
    ".S7.. .|L-7 FJ.FJ L-7|. .FJL7 .|..| .L--J",
    "...S--7 F-7L-7| |FJ.FJ| |L-7|FJ L-7LJ|. ..L--J.",
]


def drawn(rows: str) -> LoopShape:
    return LoopShape.of(rows.replace(" ", "\n"))


def in_a_square(shape: LoopShape) -> LoopShape:
    """As in the puzzle, the grid is square and S is clear of its edges."""
    return shape.framed((max(margin, 1) for margin in shape.margins), square=True)


def ring(rows: int, columns: int) -> LoopShape:
    return in_a_square(LoopShape(frozenset(product(range(rows - 1), range(columns - 1))), (0, 0)))


RING = ring(4, 4)
_BIG_RING = ring(15, 12)
RING_KINDS = list(dict.fromkeys(RING.loop.values()))  # a ring has no inner corners
START_KINDS = list(dict.fromkeys([*RING_KINDS, *drawn(_AMID_BENDS[0]).loop.values()]))


def _crowding(shape: LoopShape, tile: Position) -> int:
    """Counts the tiles of the loop that are next to this one of it, and not joined to it."""
    return sum(neighbour(tile, way) in shape.loop for way in STEPS) - 2


def started(shape: LoopShape, kind: StartKind) -> LoopShape:
    """Puts S where the loop is plainest. If it must be an inner corner, one may be pushed in."""
    corners = product(*((side[0], side[-2]) for side in shape.box))
    dented = (replace(shape, squares=shape.squares - {corner}) for corner in corners)
    shape = next((each for each in chain([shape], dented) if kind in each.loop.values()), shape)
    inner = [tile for tile, each in shape.loop.items() if each not in RING_KINDS]
    rows, columns = ({tile[axis] for tile in inner} for axis in (0, 1))
    tiles = [tile for tile, each in shape.loop.items() if each == kind] or list(shape.loop)

    def oddness(tile: Position) -> tuple[int, ...]:
        return shape.is_on_edge(tile), _crowding(shape, tile), tile[0] in rows, tile[1] in columns

    return replace(shape, start=min(tiles, key=oddness))


def ring_with(kind: StartKind) -> LoopShape:
    """With an inner corner the ring is larger, or else two errors in the row of S could cancel."""
    return started(RING if kind in RING_KINDS else ring(5, 5), kind)


@cache
def beside_a_squeeze(kind: StartKind) -> list[LoopShape]:
    """The only way to the pocket leads along S, unless that is an inner corner."""
    shape = drawn(POCKET)
    necks = (replace(shape, start=tile).text for tile in [(2, 1), (4, 3), (5, 2)])
    turned = (LoopShape.of(text) for neck in necks for text in orientations(neck))
    return [in_a_square(each) for each in turned if each.start_kind == kind]


def with_neighbours(shape: LoopShape, choice: int | None) -> LoopShape:
    """Three pipes on each side of S do not lead to it. This puts one there, or for None ground."""
    strays = dict(shape.strays)
    for way in STEPS:
        tile = neighbour(shape.start, way)
        strays.pop(tile, None)
        if choice is not None:
            strays[tile] = [pipe for pipe in EXITS if not EXITS[pipe] & OPPOSITE[way]][choice]
    return replace(shape, strays=tuple(strays.items())).keeping(lambda tile: True)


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
    kinds = sorted(RING_KINDS, key=lambda kind: kind.pipe != own_pipe)
    rings = [started(RING, kinds[0]), *(started(_BIG_RING, kind) for kind in kinds)]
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
    big = started(_BIG_RING, kind)
    notched = started(_notched(_BIG_RING), kind)
    # A slow solver gets only the first three.
    return [shape.text for shape in (big, _dented(big), notched, started(RING, kind))]


def _stretches(lines: int, share: float, random: Random) -> list[range]:
    ends = list(
        accumulate(random.choice([2, 2, 3]) if random.random() < share else 1 for _ in range(lines))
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


def _rich_maze(number: int, kind: StartKind, choice: int | None) -> LoopShape:
    """S has that choice of neighbours, and so needs room. With None, the loop may crowd it."""
    shares = [(0.2, 0.7), (0.7, 0.2), (0.3, 0.3)][number % 3]
    for seed in count(number, 100):
        shape = _random_maze(12 + number % 5, seed, *shares).framed([1 - number % 2] * 4)
        for tile in (tile for tile, each in shape.loop.items() if each == kind):
            if not shape.is_on_edge(tile) and (choice is None or not _crowding(shape, tile)):
                return with_neighbours(replace(shape, start=tile), choice)
    raise AssertionError


@cache
def rich_mazes() -> list[str]:
    """Between them, these try the most in the fewest runs. A slow solver gets only the first.

    S is each pipe four times, and so has each tile that it can on each of its sides. Stray ones
    lie inside the loop where they can, since there a wrong step into them changes the count.
    """
    sides = [[kind for kind in START_KINDS if kind.pipe == pipe] for pipe in EXITS]
    mazes = [
        _rich_maze(number, kinds[choice is not None], choice).text
        for number, (choice, kinds) in enumerate(product([0, 1, 2, None], sides))
    ]
    on_each_edge = orientations(drawn(_WITH_S_ON_AN_EDGE).text)[::2]
    squeezes = [beside_a_squeeze(kinds[0])[0] for kinds in sides]
    pointed = [shape.text for shape in [ring(3, 5), *_amid_bends(START_KINDS[0])[::5], *squeezes]]
    return [*mazes[:6], *on_each_edge, *pointed, *mazes[6:]]


def large_mazes(own_text: str) -> Iterator[str]:
    """Yields a loop as long as the longest real ones, one with pockets, and the user's, turned."""
    yield generate(10, FULL_SIZE, _LONG_SEED)
    yield _large_maze_with_pockets()
    yield from orientations(own_text)[1:4] if own_text else ()


@cache
def _large_maze_with_pockets() -> str:
    return in_a_square(_random_maze(96, 0)).text


@cache
def random_mazes(kind: StartKind) -> list[LoopShape]:
    """As in the puzzle, each has a square grid. They grow from small to about 25 by 25."""
    return [started(in_a_square(_random_maze(5 + seed, seed)), kind) for seed in range(13)]


def larger_mazes(like: LoopShape) -> list[LoopShape]:
    """No count fits these by chance. One is so wide that it tells rows from columns."""
    *_, one, _, other = random_mazes(like.start_kind)
    wide = range(one.columns.start - len(one.rows), one.columns.stop)
    return [other, replace(one, columns=wide)]


def _amid_bends(kind: StartKind) -> list[LoopShape]:
    texts = (text for rows in _AMID_BENDS for text in orientations(drawn(rows).text))
    return [started(in_a_square(LoopShape.of(text)), kind) for text in texts]


def telling_mazes(kind: StartKind) -> list[LoopShape]:
    """The longest loops come first, since two mistakes are least likely to agree on those."""
    return [*reversed(random_mazes(kind)), *_amid_bends(kind)]
