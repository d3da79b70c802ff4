"""A maze as a shape: the squares between tiles' centres that the loop encloses, and its strays.

Any connected set of squares without holes has a loop for its outline. So a maze can be cut as a
shape, and is still a maze. Square (r, c) lies south-east of tile (r, c):

    ##      F-7
    #.      |FJ
            LJ.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple, Self, TypeAlias

from aoc23 import PipeMaze
from aoc23._lent import EAST, EXITS, NORTH, SOUTH, WEST
from aoc23_check.inputs import Position, characters_of
from aoc23_check.maze.methods import OPPOSITE, STEPS, TRANSPOSED, neighbour

Stray: TypeAlias = tuple[Position, str]  # a pipe that is not on the loop
Margins: TypeAlias = Iterable[int]  # of ground: above, below, to the left and to the right


class StartKind(NamedTuple):
    """How a tile sits on the loop. Each pipe can have the inside on either of its sides."""

    pipe: str
    clockwise: int  # the exit that leads clockwise


def _kind_amid(nw: bool, ne: bool, sw: bool, se: bool) -> StartKind | None:
    """The arguments say which squares around a tile are inside. Clockwise, that is on the right."""
    sides = {NORTH: (nw, ne), EAST: (ne, se), SOUTH: (se, sw), WEST: (sw, nw)}
    exits = sum(heading for heading, (left, right) in sides.items() if left != right)
    onward = [heading for heading, (left, right) in sides.items() if right and not left]
    pipe = next((pipe for pipe in EXITS if EXITS[pipe] == exits), ".")
    return StartKind(pipe, onward[0]) if onward else None


_KINDS = [_kind_amid(*around) for around in product([False, True], repeat=4)]


@lru_cache(maxsize=256)
def _outline(squares: frozenset[Position]) -> dict[Position, StartKind]:
    """Each square sets one bit of the tile at each of its corners, and those index `_KINDS`."""
    around: dict[Position, int] = defaultdict(int)
    for r, c in squares:
        around[r, c] |= 1
        around[r, c + 1] |= 2
        around[r + 1, c] |= 4
        around[r + 1, c + 1] |= 8
    return {tile: kind for tile in sorted(around) if (kind := _KINDS[around[tile]])}


def _widened(span: range, before: int, after: int, least: int) -> range:
    """Spare ground never goes where the loop is meant to touch the edge."""
    spare = max(0, least - len(span) - before - after)
    if after:
        after += spare
    elif before:
        before += spare
    return range(span.start - before, span.stop + after)


@dataclass(frozen=True)
class LoopShape:
    squares: frozenset[Position]
    start: Position
    strays: tuple[Stray, ...] = ()
    rows: range = range(0)  # of the grid
    columns: range = range(0)

    @classmethod
    @lru_cache(maxsize=64)
    def of(cls, text: str) -> Self:
        maze = PipeMaze(text)
        loop = set(maze.loop)
        squares = set()
        strays = []
        inside = False
        for at, tile in characters_of(text.replace("S", maze.start_pipe)).items():
            if at in loop:
                inside ^= tile in "|7F"
            elif tile != ".":
                strays.append((at, tile))
            if inside:
                squares.add(at)
        return cls(frozenset(squares), maze.start, tuple(strays), *map(range, maze.shape))

    @cached_property
    def text(self) -> str:
        """As in the puzzle, no stray points at S."""
        tiles = dict(self.strays)
        for way in STEPS:
            if EXITS.get(tiles.get(neighbour(self.start, way), ""), 0) & OPPOSITE[way]:
                del tiles[neighbour(self.start, way)]
        tiles |= {tile: kind.pipe for tile, kind in self.loop.items()}
        tiles[self.start] = "S"
        return "".join(
            "".join(tiles.get((r, c), ".") for c in self.columns) + "\n" for r in self.rows
        )

    @cached_property
    def loop(self) -> dict[Position, StartKind]:
        return _outline(self.squares)

    @property
    def start_kind(self) -> StartKind:
        return self.loop[self.start]

    @cached_property
    def box(self) -> tuple[range, range]:
        """The rows and columns that the loop takes up."""
        rows, columns = zip(*self.squares, strict=True)
        return range(min(rows), max(rows) + 2), range(min(columns), max(columns) + 2)

    @property
    def margins(self) -> list[int]:
        rows, columns = self.box
        above = rows.start - self.rows.start
        left = columns.start - self.columns.start
        return [above, self.rows.stop - rows.stop, left, self.columns.stop - columns.stop]

    def is_on_edge(self, tile: Position) -> bool:
        return tile[0] not in self.rows[1:-1] or tile[1] not in self.columns[1:-1]

    def is_one_loop(self) -> bool:
        """Connected squares obey Pick's theorem if they have no holes."""
        loop = self.loop
        is_pinched = any(kind.pipe == "." for kind in loop.values())
        enclosed = len(self.squares - loop.keys())
        return not is_pinched and len(self.squares) == enclosed + len(loop) // 2 - 1

    def framed(self, margins: Margins, *, square: bool = False) -> Self:
        """Gives the loop these margins. A square grid stays square."""
        above, below, left, right = margins
        rows, columns = self.box
        side = 0
        if square or len(self.rows) == len(self.columns):
            side = max(len(rows) + above + below, len(columns) + left + right)
        rows = _widened(rows, above, below, side)
        columns = _widened(columns, left, right, side)
        kept = self.keeping(lambda tile: tile[0] in rows and tile[1] in columns)
        return replace(kept, rows=rows, columns=columns)

    def keeping(self, keeps: Callable[[Position], bool]) -> Self:
        """Keeps only some of the strays."""
        loop = self.loop
        return replace(
            self, strays=tuple(s for s in self.strays if s[0] not in loop and keeps(s[0]))
        )

    def with_start(self, kind: StartKind) -> Self | None:
        """Moves S to the nearest such tile, and off the edge if it can."""
        if self.loop.get(self.start) == kind:
            return self
        row, column = self.start
        tiles = [tile for tile, each in self.loop.items() if each == kind]
        tiles.sort(
            key=lambda tile: (self.is_on_edge(tile), abs(tile[0] - row) + abs(tile[1] - column))
        )
        return replace(self, start=tiles[0]) if tiles else None


def _mirrored(text: str) -> str:
    return "".join(
        row[::-1] + "\n" for row in text.translate(str.maketrans("LJ7F", "JLF7")).split()
    )


def _transposed(text: str) -> str:
    rows = text.translate(TRANSPOSED).split()
    return "".join("".join(column) + "\n" for column in zip(*rows, strict=True))


def orientations(text: str) -> list[str]:
    """Returns all eight ways to turn and mirror the maze. The first is the maze as it is."""
    texts = []
    for _ in range(4):
        texts += [text, _mirrored(text)]
        text = _transposed(_mirrored(text))
    return texts
