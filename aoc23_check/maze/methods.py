"""The usual methods for day 10, with the details that people get wrong left open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby, pairwise, product
from operator import itemgetter
from typing import NamedTuple

from aoc23 import PipeMaze
from aoc23._lent import EAST, EXITS, NORTH, SOUTH, WEST
from aoc23_check.inputs import Position, characters_of

STEPS = {NORTH: (-1, 0), EAST: (0, 1), SOUTH: (1, 0), WEST: (0, -1)}
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}
TRANSPOSED = str.maketrans("|-L7", "-|7L")


def neighbour(tile: Position, heading: int) -> Position:
    return tile[0] + STEPS[heading][0], tile[1] + STEPS[heading][1]


def spread(
    seeds: Iterable[Position], passable: set[Position], steps: Iterable[Position] = STEPS.values()
) -> set[Position]:
    reached = passable.intersection(seeds)
    waiting = list(reached)
    while waiting:
        row, column = waiting.pop()
        fresh = passable.intersection((row + r, column + c) for r, c in steps) - reached
        reached |= fresh
        waiting += fresh
    return reached


def patches_of(tiles: set[Position]) -> Iterator[set[Position]]:
    while tiles:
        yield (patch := spread([min(tiles)], tiles))
        tiles = tiles - patch


class Scan(NamedTuple):
    """A way along the grid, on which crossings are counted."""

    by_columns: bool = False
    backwards: bool = False
    strays_cross: bool = False
    skips_border: bool = False  # as what lies there cannot be enclosed


class SolvedMaze:
    """One input and part, with all that a wrong method may want to know about it."""

    def __init__(self, text: str, part: int) -> None:
        maze = PipeMaze(text)
        self.right = maze.answers[part - 1]
        self.other_part = maze.answers[2 - part]
        self.start: Position = maze.start
        self.start_pipe = maze.start_pipe
        self.tiles = characters_of(text)
        self.loop = list(maze.loop)
        self.inside = set(maze.inside)
        self.off_loop = set(self.tiles).difference(self.loop)
        self.ground = {at for at in self.off_loop if self.tiles[at] == "."}
        rows, columns = maze.shape
        self.border = {(r, c) for r, c in self.tiles if r in (0, rows - 1) or c in (0, columns - 1)}
        self.length = len(self.loop)
        self.area = len(self.inside) + self.length // 2 - 1
        # Many mistakes share these.
        self._by_oddness = cache(self._grouped_by_oddness)
        self.beside_loop = cache(self._flooded_beside_loop)
        self.walled_in = self.unflooded(self.off_loop)

    def goes_clockwise(self, headings: Iterable[int]) -> bool:
        """Says whether the first of these headings that connects to S leads clockwise."""
        first = next(heading for heading in headings if EXITS[self.start_pipe] & heading)
        return neighbour(self.start, first) == self.loop[1]

    def _grouped_by_oddness(self, scan: Scan) -> dict[frozenset[str], list[Position]]:
        """Groups the tiles off the loop by which pipes come an odd number of times before them."""
        groups = defaultdict(list)
        line_of = itemgetter(1 if scan.by_columns else 0)
        in_order = sorted(sorted(self.tiles, reverse=scan.backwards), key=line_of)
        for _, line in groupby(in_order, key=line_of):
            odd: frozenset[str] = frozenset()
            for at in line:
                if at in self.off_loop and not (scan.skips_border and at in self.border):
                    groups[odd].append(at)
                if scan.strays_cross or at not in self.off_loop:
                    odd ^= {self.tiles[at]}
        return groups

    def after_crossings(
        self, pipes: str, scan: Scan, start_crosses: bool | None = None
    ) -> set[Position]:
        """Returns the tiles off the loop that come after an odd number of these pipes of a row.

        Unless `start_crosses` says otherwise, S is the pipe that it hides.
        """
        if scan.by_columns:
            pipes = pipes.translate(TRANSPOSED)
        if start_crosses or (start_crosses is None and self.start_pipe in pipes):
            pipes += "S"
        groups = self._by_oddness(scan).items()
        return {at for odd, tiles in groups if len(odd.intersection(pipes)) % 2 for at in tiles}

    def start_follows_a_crossing(self, pipes: str) -> bool:
        """Says whether an odd number of these pipes of the loop come before S in its row."""
        row, column = self.start
        before = [self.tiles[at] for at in self.loop if at[0] == row and at[1] < column]
        return sum(pipe in pipes for pipe in before) % 2 == 1

    def unflooded(
        self, passable: set[Position], *, corner_only: bool = False, diagonals: bool = False
    ) -> set[Position]:
        """Returns what a flood fill from the border, tile by tile, leaves of `passable`."""
        steps = list(product([-1, 0, 1], [-1, 0, 1]) if diagonals else STEPS.values())
        return passable - spread([(0, 0)] if corner_only else self.border, passable, steps)

    def _flooded_beside_loop(self, end: int, side: int) -> set[Position]:
        """Flood-fills from one `end` of each step: 0 or 1. `side` is 1 inwards, and -1 outwards."""
        seeds = []
        for step in pairwise([*self.loop, self.start]):
            (r0, c0), (r1, c1) = step
            seeds.append((step[end][0] + side * (c1 - c0), step[end][1] - side * (r1 - r0)))
        return spread(seeds, self.off_loop)

    def farthest(self, *, answered: bool) -> int:
        """Returns the depth of a search from an S that is joined to all four of its neighbours.

        With `answered`, any other step needs the pipe that it enters to point back.
        """
        seen = {self.start}
        front = {self.start}
        depth = -1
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
