"""A user's own tiles, set beside those of a maze."""

from collections.abc import Sequence
from html import escape

from aoc23._chart import Chart, Pair, around
from aoc23._regions import Position, Positions
from aoc23._text import count_of
from aoc23._tiles import Tiles, positions_in, swapped
from aoc23._views import Image, html, require_pillow, text

_CLOSE_UP = 21  # tiles along each side
_NAMES = {"inside": "enclosed", "loop": "on the loop"}


def meanings_of_marks(region: str) -> dict[str, str]:
    name = _NAMES[region]
    return {"missing": f"{name}, but missed", "surplus": f"surplus: not {name}"}


def _where(tiles: Sequence[Position]) -> str:
    row, column = tiles[0]
    return f"{'first ' if len(tiles) > 1 else ''}at row {row}, column {column}"


class Comparison:
    """Where your tiles differ from a maze's, from `PipeMaze.compare`.

    `missed` lists the tiles that you lack, and `surplus` those that you should not have. Both are
    (row, column), in reading order.
    """

    __module__ = "aoc23"

    def __init__(self, chart: Chart, region: str, right: Positions, tiles: Tiles, xy: bool) -> None:
        shape = len(chart.rows), len(chart.columns)
        ours: set[Pair] = set(right)
        theirs = positions_in(tiles, shape, xy)
        self.missed = list(map(Position._make, sorted(ours - theirs)))
        self.surplus = list(map(Position._make, sorted(theirs - ours)))
        self._region, self._right = region, len(ours)

        drawable = [*self.missed, *filter(chart.holds, self.surplus)]
        self._off_the_grid = len(self.missed) + len(self.surplus) - len(drawable)
        row, column = min(drawable, default=chart.marks["start"])
        self._close_up = chart.cut(
            around(row, chart.rows, _CLOSE_UP), around(column, chart.columns, _CLOSE_UP)
        )
        # A wrong order of the axes spoils most tiles, while a few may fit better by chance.
        is_swapped = self.surplus and 2 * len(swapped(theirs) - ours) + 1 < len(self.surplus)
        self._better_xy = not xy if is_swapped else None

    def _sentence(self) -> str:
        said = f"The maze has {count_of(self._right, 'tile')} {_NAMES[self._region]}."
        if not self.missed and not self.surplus:
            said += " You have exactly those."
        if self.missed:
            said += f" You miss {len(self.missed):,}, {_where(self.missed)}."
        if self.surplus:
            said += f" You have {len(self.surplus):,} too many, {_where(self.surplus)}."
        if astray := self._off_the_grid:
            said += f" Of those, {astray:,} {'is' if astray == 1 else 'are'} off the grid."
        if self._better_xy is not None:
            said += f" Your tiles fit better with the axes swapped: pass xy={self._better_xy}."
        return said

    def image(self) -> Image:
        """The part of the maze around the first wrong tile. It needs Pillow."""
        require_pillow()
        from aoc23._views import picture

        marks = {"missing": self.missed, "surplus": self.surplus}
        return picture.of_maze(self._close_up, None, marks, meanings_of_marks(self._region))

    def __repr__(self) -> str:
        return f"<Comparison: {self._sentence()}>"

    def _repr_mimebundle_(self, **_: object) -> html.Bundle:
        heading = f"<p>{escape(self._sentence())}</p>"
        if len(self.missed) + len(self.surplus) == self._off_the_grid:
            return {"text/html": heading}
        chart = self._close_up
        heading += f"<p>This is the part around the first wrong tile: {text.extent(chart)}.</p>"
        return html.bundle(heading, repr(self), self.image, lambda: text.maze(chart))
