"""A maze as the views see it: a byte for each tile, as in csrc/maze/chart.h."""

from typing import NamedTuple, TypeAlias

from aoc23 import _core

Pair: TypeAlias = tuple[int, int]

NORTH, EAST, SOUTH, WEST, ON_LOOP, NORTH_EAST_INSIDE = (1 << bit for bit in range(6))
TILES = range(2 * NORTH_EAST_INSIDE)

PIPES = _core.PIPES  # by their exits
EXITS = {pipe: PIPES.index(pipe) for pipe in "|-LJ7F"}

OUTSIDE, LOOP, INSIDE, BETWEEN = range(4)  # the last is the inner side, between the tiles
REGION_OF = bytes(
    LOOP if tile & ON_LOOP else INSIDE if tile & NORTH_EAST_INSIDE else OUTSIDE
    for tile in range(256)
)


def around(middle: int, span: range, most: int) -> range:
    """At most so many rows or columns of the span, with `middle` as central as it can be."""
    start = max(0, min(middle - span.start - most // 2, len(span) - most))
    return span[start : start + most]


class Chart(NamedTuple):
    """A rectangle of tiles. Its rows, columns and marks have their numbers in the whole maze."""

    tiles: bytes
    rows: range
    columns: range
    marks: dict[str, Pair]  # "start" and "farthest"

    def holds(self, tile: Pair) -> bool:
        return tile[0] in self.rows and tile[1] in self.columns

    def lines(self) -> list[bytes]:
        width = len(self.columns)
        return [self.tiles[at : at + width] for at in range(0, len(self.tiles), width)]

    def cut(self, rows: range, columns: range) -> "Chart":
        width, left = len(self.columns), columns.start - self.columns.start
        starts = ((row - self.rows.start) * width + left for row in rows)
        tiles = b"".join(self.tiles[start : start + len(columns)] for start in starts)
        return Chart(tiles, rows, columns, self.marks)

    def pipes(self) -> list[str]:
        """As clean text, strays and all, with the pipe under S in its place."""
        return [line.decode().translate(PIPES * 4) for line in self.lines()]
