"""Sets a failing input beside its twin, with the difference marked."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from aoc23._chart import Position

MOST_SHOWN = 24  # rows and columns


class Side(NamedTuple):
    caption: str
    text: str
    changed: Collection[Position]
    part: int
    counted: Collection[Position] | None = None  # by a known mistake


def characters_of(text: str) -> dict[Position, str]:
    return {(r, c): each for r, line in enumerate(text.splitlines()) for c, each in enumerate(line)}


def differences(text: str, other: str) -> list[Position]:
    """Empty if the two are not of one shape."""
    ours, theirs = characters_of(text), characters_of(other)
    if ours.keys() != theirs.keys():
        return []
    return [at for at in ours if ours[at] != theirs[at]]


def with_pointers(lines: Sequence[str], changed: Collection[Position]) -> list[str]:
    """Adds < beside the rows and ^ below the columns of what has changed."""
    if not changed:
        return list(lines)
    rows, columns = zip(*changed, strict=True)
    marked = [f"{line} <" if row in rows else line for row, line in enumerate(lines)]
    return [*marked, "".join("^" if at in columns else " " for at in range(max(columns) + 1))]


def side_by_side(left: Sequence[str], right: Sequence[str]) -> list[str]:
    width = max(map(len, left))
    return [f"{a:{width}}    {b}" for a, b in zip_longest(left, right, fillvalue="")]
