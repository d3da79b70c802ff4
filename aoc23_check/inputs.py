"""An input as a solver gets it: with some line ends, a final newline or none, and an encoding."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

Position: TypeAlias = tuple[int, int]  # a row and a column

_LARGE = 5000  # characters; a real input has about twice as many, or more


def is_large(text: str) -> bool:
    return len(text) > _LARGE


def absolute(name: str | os.PathLike[str]) -> Path:
    """Resolves links and mapped drives among the folders, but not in the last part."""
    folder, last = os.path.split(os.path.abspath(name))
    return Path(os.path.realpath(folder), last)


def characters_of(text: str) -> dict[Position, str]:
    return {(r, c): each for r, line in enumerate(text.splitlines()) for c, each in enumerate(line)}


def differences(text: str, other: str) -> list[Position]:
    """Returns an empty list if the two are not of one shape."""
    if list(map(len, text.splitlines())) != list(map(len, other.splitlines())):
        return []
    theirs = characters_of(other)
    return [at for at, character in characters_of(text).items() if character != theirs[at]]


class Saved(NamedTuple):
    """What a file holds. A function gets the text, and a command gets the bytes."""

    text: str
    encoding: str = "utf-8"

    def __bytes__(self) -> bytes:
        return self.text.encode(self.encoding, "surrogateescape")


# A solver that does the same on this as on a valid input does not read its input.
NONSENSE = Saved("?\n")


class Form(NamedTuple):
    """A way to save lines."""

    line_end: str = "\n"
    final_newlines: int = 1
    encoding: str = "utf-8"

    def applied_to(self, text: str) -> Saved:
        ending = self.line_end * self.final_newlines
        return Saved(self.line_end.join(text.splitlines()) + ending, self.encoding)


class OwnInput(NamedTuple):
    """The user's own input."""

    saved: Saved
    form: Form
    tidy: str  # as the puzzle would have given it
    name: str  # for reports
    path: Path | None  # of a file that holds this input and nothing else
    notes: Sequence[str]  # on titles and damage
