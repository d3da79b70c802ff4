"""Finds where a day 10 program keeps the tiles that it counts: in a variable, or in a drawing.

A `TilePlace` is to the tiles what a `Place` is to the answer. It is learnt on several mazes, and
believed only if it has as many tiles as the program's answer on each. To say nothing is always
better than to mark the wrong tile.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from aoc23 import PipeMaze
from aoc23_check.inputs import Position, characters_of
from aoc23_check.reading.printout import ESCAPE_CODE
from aoc23_check.reading.run import Run

_SCALES = (1, 2, 3)
_LEAST_OVERLAP = 0.5  # with the enclosed tiles, on the maze where that is greatest
FEWEST_ENCLOSED = 4  # on such a maze


def _row_in(line: str) -> str:
    """A row may be printed as a list, or with spaces between its cells."""
    if line.startswith("[") and (cells := re.findall(r"'(.)'", line)):
        return "".join(cells)
    return line[::2] if line[1::2].isspace() and not line.isspace() else line


def _has_shape(rows: Sequence[str], shape: tuple[int, int], scale: int) -> bool:
    """A drawing may lack the last gap between tiles, or have a border of a tile all round."""
    spare_rows = len(rows) - scale * shape[0]
    spare_columns = len(rows[0]) - scale * shape[1]
    return spare_rows == spare_columns and -scale < spare_rows <= 2 * scale


def _drawings_in(output: str, shape: tuple[int, int]) -> Iterator[str]:
    """Yields the blocks of lines that have the maze's shape. A line with a colon is no row."""
    lines = map(_row_in, ESCAPE_CODE.sub("", output).splitlines())
    for (_, has_a_colon), group in groupby(lines, lambda line: (len(line), ":" in line)):
        rows = list(group)
        if not has_a_colon and any(_has_shape(rows, shape, scale) for scale in _SCALES):
            yield "\n".join(rows)


class Look:
    """A watched run, with all that it showed."""

    def __init__(self, run: Run) -> None:
        maze = PipeMaze(run.text)
        self.run = run
        self.answer = run.got or 0
        self.loop: set[Position] = set(maze.loop)
        self.inside: set[Position] = set(maze.inside)
        self.grid = set(characters_of(run.text))
        self.seen: dict[tuple[str, str], list[Position]] = defaultdict(list)
        for name, detail, positions in run.outcome.sightings:
            self.seen[name, detail] = positions
        drawings = [each for text in run.outcome.streams for each in _drawings_in(text, maze.shape)]
        for index, drawing in enumerate(reversed(drawings)):
            for position, mark in characters_of(drawing).items():
                self.seen[f"{mark!r} in the drawing that it prints", str(index)].append(position)


class TilePlace(NamedTuple):
    name: str  # as the user knows it
    detail: str  # tells it from others of that name
    is_the_rest: bool  # it has the tiles that are not counted, apart from those of the loop
    is_swapped: bool  # the column comes first
    scale: int
    offset: int

    def read(self, look: Look) -> set[Position]:
        tiles = set()
        for first, second in look.seen.get((self.name, self.detail), ()):
            row, between_rows = divmod(first - self.offset, self.scale)
            column, between_columns = divmod(second - self.offset, self.scale)
            if not between_rows and not between_columns:
                tiles.add((column, row) if self.is_swapped else (row, column))
        return look.grid - look.loop - tiles if self.is_the_rest else tiles

    def fits(self, look: Look) -> bool:
        tiles = self.read(look)
        if look.run.passed:
            return tiles == look.inside
        return len(tiles) == look.answer and tiles <= look.grid

    def overlap_in(self, look: Look) -> float:
        if 2 * len(look.inside) > len(look.grid) - len(look.loop):
            return 0  # nearly any tiles would do
        tiles = self.read(look)
        return len(tiles & look.inside) / max(
            len(tiles | look.inside), FEWEST_ENCLOSED / _LEAST_OVERLAP
        )

    def is_believed(self, looks: Sequence[Look]) -> bool:
        """A list that only has the right length is like the enclosed tiles on no maze."""
        return all(map(self.fits, looks)) and max(map(self.overlap_in, looks)) >= _LEAST_OVERLAP

    def likelihood(self, looks: Sequence[Look]) -> int:
        """Read with the wrong offset, many tiles would lie on the loop."""
        readings = ((self.read(look), look) for look in looks)
        return sum(len(tiles & look.inside) - len(tiles & look.loop) for tiles, look in readings)


def _places_in(look: Look) -> Iterator[TilePlace]:
    counted = look.answer
    fewest = {False: counted, True: len(look.grid) - len(look.loop) - counted}
    for is_the_rest, (key, positions) in product(fewest, look.seen.items()):
        if len(positions) >= fewest[is_the_rest]:
            for scale, is_swapped in product(_SCALES, [False, True]):
                for offset in range(2 * scale):
                    yield TilePlace(*key, is_the_rest, is_swapped, scale, offset)


def place_of_tiles(looks: Sequence[Look]) -> TilePlace | None:
    """The first look is at the failing maze. Places that are as likely must agree about that.

    So must both orders of the axes if both fit, since a wrong program may count tiles of the loop.
    """
    by_answer = {got: look for look in looks if (got := look.answer) > 0}
    if len(by_answer) < 2:
        return None
    places = [each for each in _places_in(by_answer[max(by_answer)]) if each.is_believed(looks)]
    likelihoods = {place: place.likelihood(looks) for place in places}
    most = {
        place.is_swapped: likelihoods[place]
        for place in sorted(places, key=likelihoods.__getitem__)
    }
    best = [place for place in places if likelihoods[place] == most[place.is_swapped]]
    return best[0] if len({frozenset(place.read(looks[0])) for place in best}) == 1 else None
