"""The usual methods for day 10, with the details that people get wrong left open."""

from collections.abc import Iterable
from itertools import chain, pairwise, product

from aoc23._chart import EAST, EXITS, NORTH, SOUTH, WEST, Position
from aoc23._maze import PipeMaze

STEPS = {NORTH: (-1, 0), EAST: (0, 1), SOUTH: (1, 0), WEST: (0, -1)}
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}


def neighbour(tile: Position, heading: int) -> Position:
    return tile[0] + STEPS[heading][0], tile[1] + STEPS[heading][1]


def spread(
    seeds: Iterable[Position], passable: set[Position], steps: Iterable[Position]
) -> set[Position]:
    reached = passable.intersection(seeds)
    waiting = list(reached)
    while waiting:
        row, column = waiting.pop()
        fresh = passable.intersection((row + r, column + c) for r, c in steps) - reached
        reached |= fresh
        waiting += fresh
    return reached


class Field:
    """One input and part."""

    def __init__(self, text: str, part: int) -> None:
        maze = PipeMaze(text)
        self.right = maze.answers[part - 1]
        self.other_part = maze.answers[2 - part]
        self.start, self.shape = maze.start, maze.shape
        rows = maze._chart.pipes()
        self._rows = [[((r, c), tile) for c, tile in enumerate(row)] for r, row in enumerate(rows)]
        self._columns = list(map(list, zip(*self._rows, strict=True)))
        self.tiles = dict(chain.from_iterable(self._rows))
        self.loop = list(maze.loop)
        self.inside = set(maze.inside)
        self.off_loop = set(self.tiles).difference(self.loop)
        self.ground = {at for at in self.off_loop if self.tiles[at] == "."}
        self.length = len(self.loop)
        self.area = len(self.inside) + self.length // 2 - 1

    @property
    def clockwise(self) -> int:
        """The exit of S that leads clockwise."""
        return next(way for way in STEPS if neighbour(self.start, way) == self.loop[1])

    def _lines(self, under_start: str | None, by_columns: bool) -> list[list[tuple[Position, str]]]:
        """Each row or column, as its positions with their tiles."""
        lines = list(self._columns if by_columns else self._rows)
        line, place = self.start[::-1] if by_columns else self.start
        if under_start:
            lines[line] = [
                *lines[line][:place],
                (self.start, under_start),
                *lines[line][place + 1 :],
            ]
        return lines

    def scan(
        self,
        crossings: str,
        *,
        under_start: str | None = None,
        strays_cross: bool = False,
        by_columns: bool = False,
        backwards: bool = False,
    ) -> set[Position]:
        """The tiles off the loop that come after an odd number of the pipes in `crossings`."""
        found = set()
        for line in self._lines(under_start, by_columns):
            inside = False
            for at, tile in reversed(line) if backwards else line:
                if at in self.off_loop and inside:
                    found.add(at)
                if tile in crossings and (strays_cross or at not in self.off_loop):
                    inside = not inside
        return found

    def scan_bends(
        self, crossings: set[str], under_start: str | None = None, *, strays_cross: bool = False
    ) -> set[Position]:
        """The same by rows, where a crossing is | or a pair of bends such as "L7"."""
        found = set()
        for line in self._lines(under_start, by_columns=False):
            inside, opened_by = False, ""
            for at, tile in line:
                if at in self.off_loop and inside:
                    found.add(at)
                if at in self.off_loop and not strays_cross:
                    continue
                if tile in "LF":
                    opened_by = tile
                elif tile == "|" or opened_by + tile in crossings:
                    inside = not inside
        return found

    def unflooded(
        self, passable: set[Position], *, corner_only: bool = False, diagonals: bool = False
    ) -> set[Position]:
        """What a flood fill from the border, tile by tile, leaves of `passable`."""
        rows, columns = self.shape
        border = (at for at in passable if at[0] in (0, rows - 1) or at[1] in (0, columns - 1))
        steps = list(product([-1, 0, 1], [-1, 0, 1]) if diagonals else STEPS.values())
        return passable - spread([(0, 0)] if corner_only else border, passable, steps)

    def beside_loop(self, *, arriving: bool) -> set[Position]:
        """Flood-fills from the tiles on the inner side of each step, at one end of it only."""
        seeds = []
        for (r0, c0), (r1, c1) in pairwise([*self.loop, self.start]):
            row, column = (r1, c1) if arriving else (r0, c0)
            seeds.append((row + (c1 - c0), column - (r1 - r0)))
        return spread(seeds, self.off_loop, STEPS.values())

    def farthest(self, *, answered: bool) -> int:
        """The depth of a search from an S that is joined to all four of its neighbours.

        With `answered`, any other step needs the pipe that it enters to point back.
        """
        seen, front, depth = {self.start}, {self.start}, -1
        while front:
            steps = (
                (at, heading, neighbour(at, heading))
                for at in front
                for heading in STEPS
                if at == self.start or EXITS[self.tiles[at]] & heading
            )
            front = {
                to
                for at, heading, to in steps
                if (exits := EXITS.get(self.tiles.get(to, ".")))
                and (exits & OPPOSITE[heading] or at == self.start or not answered)
            } - seen
            seen |= front
            depth += 1
        return depth
