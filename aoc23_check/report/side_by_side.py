"""Sets a failing input beside its twin."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from aoc23_check.finding import WrongTiles
from aoc23_check.inputs import Position

MOST_SHOWN = 24  # rows and columns


class Side(NamedTuple):
    caption: str
    text: str
    part: int
    changed: Collection[Position] = ()  # where it differs from the other side
    tiles: WrongTiles | None = None
    focus: Position | None = None  # this is shown, if not all can be
    most_rows: int = MOST_SHOWN


def side_by_side(left: Sequence[str], right: Sequence[str]) -> list[str]:
    width = max(map(len, left))
    return [f"{a:{width}}    {b}" for a, b in zip_longest(left, right, fillvalue="")]
