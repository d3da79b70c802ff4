"""A maze as a shape: the squares between tiles' centres that the loop encloses, and its strays.

Any connected set of squares without holes has a loop for its outline. So a maze can be cut and
turned as a shape, and is still a maze.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple, Self

from aoc23._chart import EAST, EXITS, NORTH, PIPES, SOUTH, WEST, Position
from aoc23._debug.maze.methods import STEPS, neighbour, spread
from aoc23._debug.shrinking import without_runs
from aoc23._maze import PipeMaze

Stray = tuple[Position, str]


class Stance(NamedTuple):
    """How a tile sits on the loop. Each pipe can have the inside on either of its sides."""

    pipe: str
    clockwise: int  # the exit that leads clockwise


@cache
def _stance_amid(nw: bool, ne: bool, sw: bool, se: bool) -> Stance | None:
    """By which of the squares around a tile are inside. Going clockwise, that is to the right."""
    sides = {NORTH: (nw, ne), EAST: (ne, se), SOUTH: (se, sw), WEST: (sw, nw)}
    exits = sum(heading for heading, (left, right) in sides.items() if left != right)
    onward = [heading for heading, (left, right) in sides.items() if right and not left]
    return Stance(PIPES[exits], onward[0]) if onward else None


@lru_cache(maxsize=8)
def _outline(squares: frozenset[Position]) -> dict[Position, Stance]:
    """Square (r, c) lies south-east of tile (r, c)."""
    corners = {(r + dr, c + dc) for r, c in squares for dr in (0, 1) for dc in (0, 1)}
    has = squares.__contains__
    return {
        (r, c): stance
        for r, c in sorted(corners)
        if (
            stance := _stance_amid(
                has((r - 1, c - 1)), has((r - 1, c)), has((r, c - 1)), has((r, c))
            )
        )
    }


@dataclass(frozen=True)
class Sketch:
    squares: frozenset[Position]
    start: Position
    strays: tuple[Stray, ...] = ()
    shape: Position = (0, 0)  # of the text that it came from, if any

    @classmethod
    def of(cls, text: str) -> Self:
        maze = PipeMaze(text)
        loop, squares, strays = set(maze.loop), set(), []
        for row, tiles in enumerate(text.replace("S", maze.start_pipe).split()):
            inside = False
            for column, tile in enumerate(tiles):
                if (row, column) in loop:
                    inside ^= bool(EXITS[tile] & SOUTH)
                elif tile != ".":
                    strays.append(((row, column), tile))
                if inside:
                    squares.add((row, column))
        return cls(frozenset(squares), maze.start, tuple(strays), maze.shape)

    @cached_property
    def loop(self) -> dict[Position, Stance]:
        return _outline(self.squares)

    @cached_property
    def box(self) -> tuple[range, range]:
        """The rows and columns that the loop takes up."""
        rows, columns = zip(*self.squares, strict=True)
        return range(min(rows), max(rows) + 2), range(min(columns), max(columns) + 2)

    @property
    def stance(self) -> Stance:
        return self.loop[self.start]

    def encloses(self, tile: Position) -> bool:
        return tile in self.squares and tile not in self.loop

    def points_at(self, stray: Stray, tiles: Iterable[Position]) -> bool:
        return any(neighbour(stray[0], way) in tiles for way in STEPS if EXITS[stray[1]] & way)

    def keeping(self, keeps: Callable[[Stray], object]) -> Self:
        return replace(self, strays=tuple(filter(keeps, self.strays)))

    @property
    def bare(self) -> Self:
        return replace(self, strays=())

    def with_start(self, tile: Position) -> Self:
        """As in the puzzle, no stray points at S."""
        near = {neighbour(tile, way) for way in STEPS}
        moved = replace(self, start=tile)
        return moved.keeping(lambda s: s[0] not in near or not self.points_at(s, [tile]))

    def in_stance(self, stance: Stance) -> Self | None:
        """With S on the nearest such tile, if there is one."""
        tiles = [tile for tile, each in self.loop.items() if each == stance]
        row, column = self.start
        tiles.sort(key=lambda tile: abs(tile[0] - row) + abs(tile[1] - column))
        return self.with_start(tiles[0]) if tiles else None

    def strewn(self, random: Random) -> Self:
        rows, columns = (range(side.start - 1, side.stop + 1) for side in self.box)
        free = (tile for tile in product(rows, columns) if tile not in self.loop)
        strays = tuple((tile, random.choice([*EXITS])) for tile in free)
        return replace(self, strays=strays).with_start(self.start)

    def reshaped(self, squares: Iterable[Position]) -> Self:
        """Another loop, bare, with S anywhere on it."""
        shape = frozenset(squares)
        return type(self)(shape, min(shape))

    def orientations(self) -> Iterator[Self]:
        for down, across in product((1, -1), repeat=2):
            yield self.reshaped((r * down, c * across) for r, c in self.squares)
            yield self.reshaped((c * across, r * down) for r, c in self.squares)

    def stretched(self) -> Self | None:
        """Twice as large, so that no two pipes lie side by side."""
        halves = product(self.squares, (0, 1), (0, 1))
        squares = frozenset((2 * r + dr, 2 * c + dc) for (r, c), dr, dc in halves)
        strays = tuple(((2 * r, 2 * c), pipe) for (r, c), pipe in self.strays)
        return type(self)(squares, (2 * self.start[0], 2 * self.start[1]), strays)

    def _cut_to(self, squares: set[Position], strays: Iterable[Stray]) -> Iterator[Self]:
        """Each piece that has one loop for its outline, and a place for S as it is now."""
        while squares:
            nearest = min(
                squares, key=lambda s: abs(s[0] - self.start[0]) + abs(s[1] - self.start[1])
            )
            piece = frozenset(spread([nearest], squares, STEPS.values()))
            squares = (
                squares - piece if len(squares) < 50 or 2 * len(piece) < len(squares) else set()
            )
            cut = type(self)(piece, self.start)
            rows, columns = (range(side.start - 1, side.stop + 1) for side in cut.box)
            # Without holes or pinches, the tiles and squares obey Pick's theorem.
            inner = sum(map(cut.encloses, piece))
            pinched = any(stance.pipe == "." for stance in cut.loop.values())
            if (
                pinched
                or len(piece) != inner + len(cut.loop) // 2 - 1
                or min(len(rows), len(columns)) < 5
            ):
                continue
            kept = (
                s for s in strays if s[0][0] in rows and s[0][1] in columns and s[0] not in cut.loop
            )
            if placed := replace(cut, strays=tuple(kept)).in_stance(self.stance):
                yield placed

    def smaller(self) -> Iterator[Self]:
        """The boldest cuts first: windows, then lines out of the middle, strays, single squares."""
        for share in (2, 4, 8, 1000):
            for axis in sorted((0, 1), key=lambda axis: -len(self.box[axis])):
                side = self.box[axis][:-1]
                cut = max(1, len(side) // share)
                for kept in sorted(
                    (side[cut:], side[:-cut]), key=lambda k: self.start[axis] not in k
                ):
                    yield from self._cut_to(
                        {s for s in self.squares if s[axis] in kept}, self.strays
                    )
        for strays in without_runs(self.strays) if len(self.squares) < 400 else []:
            yield replace(self, strays=strays)
        for axis in (0, 1):
            for line in self.box[axis][1:-2]:

                def closed_up(at: Position, axis: int = axis, line: int = line) -> Position:
                    shift = at[axis] > line
                    return at[0] - shift * (1 - axis), at[1] - shift * axis

                strays = tuple(
                    (closed_up(at), pipe) for at, pipe in self.strays if at[axis] != line
                )
                yield from self._cut_to(
                    {closed_up(s) for s in self.squares if s[axis] != line}, strays
                )
        for square in sorted(self.squares) if len(self.squares) < 400 else []:
            yield from self._cut_to(set(self.squares - {square}), self.strays)


@dataclass(frozen=True)
class Frame:
    """The ground around a sketch. By default as in the puzzle: square, and S clear of the edges."""

    margin: int = 1
    touching: int = 0  # the sides that get no margin, as headings
    spare: Position | None = None  # further rows and columns, in place of those that make a square
    shape: Position | None = None  # at least
    start: Position | None = None  # where S must be

    def window(self, sketch: Sketch) -> tuple[range, range]:
        margins = {way: 0 if self.touching & way else self.margin for way in STEPS}
        ends = [(margins[NORTH], margins[SOUTH]), (margins[WEST], margins[EAST])]
        least = [len(side) + sum(pair) for side, pair in zip(sketch.box, ends, strict=True)]
        window = []
        for axis, (side, (before, after)) in enumerate(zip(sketch.box, ends, strict=True)):
            size = least[axis] + self.spare[axis] if self.spare else max(least)
            if self.shape:
                size = max(self.shape[axis], len(side))
            first = side.stop - size if before and not after else side.start - before
            if self.shape == sketch.shape:  # it stays where it was
                first = 0
            if self.start:
                first = sketch.start[axis] - self.start[axis]
            first = min(side.start, max(first, side.stop - size))
            window.append(range(first, first + size))
        return window[0], window[1]

    def holds(self, sketch: Sketch) -> bool:
        """The sketch is not too large to be put where this frame wants it."""
        rows, columns = self.window(sketch)
        place = sketch.start[0] - rows.start, sketch.start[1] - columns.start
        return self.shape in (None, (len(rows), len(columns))) and self.start in (None, place)

    def text(self, sketch: Sketch) -> str:
        tiles = dict(sketch.strays) | {at: stance.pipe for at, stance in sketch.loop.items()}
        tiles[sketch.start] = "S"
        rows, columns = self.window(sketch)
        return "".join("".join(tiles.get((r, c), ".") for c in columns) + "\n" for r in rows)
