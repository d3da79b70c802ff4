"""Sets a failing input beside its twin."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple, Protocol

from aoc23_check.inputs import Position
from aoc23_check.mistake import LikelyCause

MOST_SHOWN = 24  # rows and columns


class Side(NamedTuple):
    caption: str
    text: str
    part: int
    changed: Collection[Position] = ()  # where it differs from the other side
    cause: LikelyCause | None = None  # of its failure


class Drawing(Protocol):
    def as_text(self, side: Side) -> list[str]:
        """Draws an input for a report. There are no lines if it is too large to show."""

    def as_html(self, side: Side) -> str:
        """Draws an input for a notebook. It raises ImportError if it lacks a library."""


def characters_of(text: str) -> dict[Position, str]:
    return {(r, c): each for r, line in enumerate(text.splitlines()) for c, each in enumerate(line)}


def differences(text: str, other: str) -> list[Position]:
    """Returns an empty list if the two are not of one shape."""
    if list(map(len, text.splitlines())) != list(map(len, other.splitlines())):
        return []
    theirs = characters_of(other)
    return [at for at, character in characters_of(text).items() if character != theirs[at]]


def side_by_side(left: Sequence[str], right: Sequence[str]) -> list[str]:
    width = max(map(len, left))
    return [f"{a:{width}}    {b}" for a, b in zip_longest(left, right, fillvalue="")]
