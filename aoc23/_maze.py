"""Day 10 to look at: the loop, and what it encloses."""

from functools import cached_property
from itertools import filterfalse
from operator import index
from typing import Any, NamedTuple, overload

from aoc23 import _core
from aoc23._chart import Chart, Pair
from aoc23._comparison import Comparison, meanings_of_marks
from aoc23._input.reading import read
from aoc23._input.sources import Source
from aoc23._puzzle import Puzzle
from aoc23._regions import Position, Positions, Region, RegionGrid
from aoc23._tiles import Tiles, positions_in
from aoc23._views import Image, html, require_pillow, text


class _Charted(NamedTuple):
    """In the formats of csrc/maze/chart.h."""

    tiles: bytes
    regions: bytes


class _Drawable:
    """A maze, or a part of one."""

    _maze: "PipeMaze"
    _chart: Chart

    def draw(self, ascii: bool = False, color: bool = False) -> str:
        """The maze as text, a line for each row. `color` adds a terminal's escape codes."""
        return "\n".join(text.maze(self._chart, ascii=ascii, color=color))

    def image(
        self,
        scale: int | None = None,
        inside: Tiles | None = None,
        *,
        marked: Tiles | None = None,
        marked_as: str = "marked",
        xy: bool = False,
    ) -> Image:
        """A picture, with `scale` pixels for each tile and a legend below. It needs Pillow.

        Given your own enclosed tiles as `inside`, it marks the missed and the surplus ones. The
        tiles of `marked` get a ring, and the words of `marked_as` in the legend. Both are tiles of
        the whole maze, in any form that `PipeMaze.compare` takes.
        """
        require_pillow()
        from aoc23._views import picture

        marks: dict[str, set[Pair]] = {}
        if inside is not None:
            ours: set[Pair] = set(self._maze.inside)
            theirs = self._drawable_tiles(inside, xy)
            marks = {"missing": ours - theirs, "surplus": theirs - ours}
        if marked is not None:
            marks["marked"] = self._drawable_tiles(marked, xy)
        meanings = meanings_of_marks("inside") | {"marked": marked_as}
        return picture.of_maze(self._chart, scale, marks, meanings)

    def _drawable_tiles(self, tiles: Tiles, xy: bool) -> set[Pair]:
        shape = self._maze.shape
        positions = positions_in(tiles, shape, xy)
        if astray := min(filterfalse(self._maze._chart.holds, positions), default=None):
            raise ValueError("{} is outside the {} × {} maze".format(astray, *shape))
        return positions

    def _title(self) -> str:
        maze = self._maze
        size = "{} × {}".format(*maze.shape)
        facts = [size] if self is maze else [size, text.extent(self._chart)]
        return html.title("Pipe Maze", maze._path, *facts, answers=maze.answers)

    def _repr_mimebundle_(self, **_: object) -> html.Bundle:
        return html.bundle(self._title(), repr(self), self.image, lambda: text.maze(self._chart))


class Window(_Drawable):
    """A part of a maze, from `maze[rows, columns]`. Positions stay those of the whole maze."""

    def __init__(self, maze: "PipeMaze", rows: range, columns: range) -> None:
        self._maze, self._chart = maze, maze._chart.cut(rows, columns)

    def expanded(self) -> RegionGrid:
        """The part of the maze's `expanded()` that lies under this window."""
        rows, columns = (
            slice(2 * span.start, 2 * span.stop + 1)
            for span in (self._chart.rows, self._chart.columns)
        )
        return self._maze.expanded()[rows, columns]

    def __reduce__(self) -> tuple[Any, ...]:
        return Window, (self._maze, self._chart.rows, self._chart.columns)

    def __repr__(self) -> str:
        return f"<{text.extent(self._chart)} of {repr(self._maze)[1:]}"


class PipeMaze(Puzzle, _Drawable):
    """A day 10 input, from any source that `solve` takes. Positions are (row, column) from 0.

    `maze[3, 4]` is the character of a tile. `maze[10:30, 40:60]` is a window, which can be drawn
    and shown as the maze can.
    """

    __module__ = "aoc23"
    __iter__ = None  # or else Python would try to iterate by indexing

    def __init__(self, source: Source) -> None:
        super().__init__(read(10, source, keep=True).warn())

    @property
    def _maze(self) -> "PipeMaze":  # type: ignore[override]
        return self

    @cached_property
    def _outline(self) -> "_core.Outline":
        return _core.outline(self._opened)

    @cached_property
    def _charted(self) -> _Charted:
        return _Charted(*_core.chart(self._opened, False)[:2])

    @property
    def _chart(self) -> Chart:  # type: ignore[override]
        marks: dict[str, Pair] = {"start": self.start, "farthest": self.farthest}
        return Chart(self._charted.tiles, range(self.shape[0]), range(self.shape[1]), marks)

    @cached_property
    def _rows(self) -> list[str]:
        rows = self._chart.pipes()
        row, column = self.start
        rows[row] = f"{rows[row][:column]}S{rows[row][column + 1 :]}"
        return rows

    @cached_property
    def text(self) -> str:
        """The input as the puzzle would give it: each line has a row of | - L J 7 F . and S."""
        return "\n".join([*self._rows, ""])

    @property
    def shape(self) -> Pair:
        """The numbers of rows and columns."""
        return self._outline["shape"]

    @property
    def start(self) -> Position:
        """Where S is."""
        return Position(*self._outline["start"])

    @property
    def start_pipe(self) -> str:
        """The pipe that S hides: one of | - L J 7 F."""
        return self._outline["start_pipe"]

    @property
    def farthest(self) -> Position:
        """The tile that is farthest from S along the loop."""
        return self.loop[self.answers.part1]

    @cached_property
    def loop(self) -> Positions:
        """The positions on the loop, clockwise from S, each once."""
        tiles, regions, loop = _core.chart(self._opened, True)
        vars(self).setdefault("_charted", _Charted(tiles, regions))  # which spares a second walk
        return Positions(loop, whole=(self.regions, Region.LOOP))

    @cached_property
    def inside(self) -> Positions:
        """The positions that the loop encloses, in reading order."""
        packed = _core.inside(self.regions._cells, self.shape[1], self.answers.part2)
        return Positions(packed, whole=(self.regions, Region.INSIDE))

    @cached_property
    def regions(self) -> RegionGrid:
        """A `Region` for each tile: `regions[row, column]`, or `numpy.asarray(regions)`."""
        return RegionGrid(self._charted.regions, self.shape)

    @cached_property
    def _expanded(self) -> RegionGrid:
        rows, columns = (range(2 * size + 1) for size in self.shape)
        cells = _core.flood(self._charted.tiles, self.shape[1])
        return RegionGrid(cells, (len(rows), len(columns)), (rows, columns))

    def expanded(self) -> RegionGrid:
        """The regions of the doubled grid, where tile (r, c) is at (2r + 1, 2c + 1).

        They come from a flood fill from the border, so they show where the outside squeezes
        between pipes.
        """
        return self._expanded

    def compare(
        self, *, inside: Tiles | None = None, loop: Tiles | None = None, xy: bool = False
    ) -> Comparison:
        """Sets your own enclosed tiles, or your own loop, beside the maze's.

        The tiles are (row, column) pairs, complex numbers `row + column * 1j`, or a boolean array
        of the maze's shape. With `xy`, each of those has the column first.
        """
        if inside is not None and loop is None:
            return Comparison(self._chart, "inside", self.inside, inside, xy)
        if loop is not None and inside is None:
            return Comparison(self._chart, "loop", self.loop, loop, xy)
        raise TypeError("compare takes either inside=tiles or loop=tiles")

    @overload
    def __getitem__(self, key: Pair) -> str: ...
    @overload
    def __getitem__(self, key: tuple[slice, slice]) -> Window: ...
    def __getitem__(self, key: tuple[Any, Any]) -> str | Window:
        try:
            row, column = key
            row, column = index(row), index(column)
            return self._rows[row][column]
        except IndexError:
            raise IndexError("{} is outside the {} × {} maze".format(key, *self.shape)) from None
        except (TypeError, ValueError):
            if isinstance(key, tuple) and list(map(type, key)) == [slice, slice]:
                return self._window(key)
        raise TypeError("a tile is maze[row, column], and a window maze[top:bottom, left:right]")

    def _window(self, key: tuple[slice, slice]) -> Window:
        rows, columns = (range(size)[part] for size, part in zip(self.shape, key, strict=True))
        if rows.step != 1 or columns.step != 1:
            raise ValueError("a window cannot have a step")
        if not rows or not columns:
            raise ValueError("this window has no tile of the {} × {} maze".format(*self.shape))
        return Window(self, rows, columns)

    def __repr__(self) -> str:
        return self._repr("{} × {}".format(*self.shape))
