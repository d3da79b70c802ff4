"""Sets a failing input beside its twin."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from aoc23_check.inputs import Position
from aoc23_check.mistake import LikelyCause

MOST_SHOWN = 24  # rows and columns


class Side(NamedTuple):
    caption: str
    text: str
    part: int
    changed: Collection[Position] = ()  # where it differs from the other side
    cause: LikelyCause | None = None  # of its failure


def side_by_side(left: Sequence[str], right: Sequence[str]) -> list[str]:
    width = max(map(len, left))
    return [f"{a:{width}}    {b}" for a, b in zip_longest(left, right, fillvalue="")]
