"""Sets a failing input beside its twin, with the difference marked."""

from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from aoc23._chart import Position

MOST_SHOWN = 24  # rows and columns


class Side(NamedTuple):
    caption: str
    text: str
    other: str  # the input that it is compared with
    part: int
    counted: Collection[Position] | None = None  # by a known mistake


def with_pointers(rows: Sequence[str], changed: Collection[Position]) -> list[str]:
    """Adds < beside the rows and ^ below the columns of what has changed."""
    if not changed:
        return list(rows)
    changed_rows, changed_columns = map(set, zip(*changed, strict=True))
    width = max(map(len, rows))
    lines = [
        f"{row:{width}} <" if number in changed_rows else row for number, row in enumerate(rows)
    ]
    return [*lines, "".join("^" if column in changed_columns else " " for column in range(width))]


def side_by_side(panels: Iterable[Sequence[str]]) -> list[str]:
    columns = [[line.ljust(max(map(len, panel))) for line in panel] for panel in panels]
    blanks = [" " * len(column[0]) for column in columns]
    rows = (zip(row, blanks, strict=True) for row in zip_longest(*columns))
    return ["    ".join(cell or blank for cell, blank in row).rstrip() for row in rows]
