"""Day 10 to look at: the loop, and what it encloses."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from aoc23 import _core
from aoc23._input.reading import read
from aoc23._puzzle import Puzzle
from aoc23._regions import Position, Positions, Region, RegionGrid

if TYPE_CHECKING:
    from PIL.Image import Image

    from aoc23._input.sources import Source
    from aoc23._views.html import Bundle

# A tile of the chart is its exits + REGION_UNIT × its region, as in csrc/maze/regions.h.
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
REGION_UNIT = 16


class PipeMaze(Puzzle):
    """A day 10 input, from any source that `solve` takes. Positions are (row, column) from 0."""

    __module__ = "aoc23"

    def __init__(self, source: "Source") -> None:
        self._take(read(10, source, keep=True).warn())

    @cached_property
    def _opened(self) -> "_core.Maze":
        return _core.open_maze(self._text)

    @cached_property
    def _chart(self) -> bytes:
        return _core.chart(self._opened)

    @property
    def shape(self) -> Position:
        """The numbers of rows and columns."""
        return _core.outline(self._opened)[0]

    @property
    def start(self) -> Position:
        """Where S is."""
        return _core.outline(self._opened)[1]

    @property
    def start_pipe(self) -> str:
        """The pipe that S hides: one of | - L J 7 F."""
        return _core.outline(self._opened)[2]

    @cached_property
    def farthest(self) -> Position:
        """The tile that is farthest from S along the loop."""
        return Positions(_core.farthest(self._opened))[0]

    @cached_property
    def loop(self) -> Positions:
        """The positions on the loop, clockwise from S, each once."""
        return Positions(_core.loop(self._opened), whole=(self.regions, Region.LOOP))

    @cached_property
    def inside(self) -> Positions:
        """The positions that the loop encloses, in reading order."""
        return Positions(_core.inside(self._opened), whole=(self.regions, Region.INSIDE))

    @cached_property
    def regions(self) -> RegionGrid:
        """A `Region` for each tile: `regions[row, column]`, or `numpy.asarray(regions)`."""
        return RegionGrid(_core.regions(self._opened), self.shape)

    @cached_property
    def _expanded(self) -> RegionGrid:
        rows, columns = self.shape
        return RegionGrid(_core.flood(self._opened), (2 * rows + 1, 2 * columns + 1))

    def expanded(self) -> RegionGrid:
        """The regions of the doubled grid, where tile (r, c) is at (2r + 1, 2c + 1).

        They come from a flood fill from the border, so they show where the outside squeezes
        between pipes.
        """
        return self._expanded

    def draw(self, ascii: bool = False, color: bool = False) -> str:
        """The maze as text, a line for each row. `color` adds a terminal's escape codes."""
        from aoc23._views.drawing import draw_maze

        return "\n".join(draw_maze(self, ascii=ascii, color=color))

    def image(self, scale: int | None = None, inside: Iterable[Position] | None = None) -> "Image":
        """A picture, with `scale` pixels for each tile and a legend below. It needs Pillow.

        Given your own enclosed tiles as `inside`, it marks the missing and the surplus ones.
        """
        from aoc23._views.picture import maze_picture

        return maze_picture(self, scale, inside)

    def __repr__(self) -> str:
        return self._repr("{} × {}".format(*self.shape))

    def _repr_mimebundle_(self, **_: object) -> "Bundle":
        from aoc23._views.html import maze_bundle

        return maze_bundle(self)
