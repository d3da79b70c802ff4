"""An input as a solver gets it: with some line ends, a final newline or none, and an encoding."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

Position: TypeAlias = tuple[int, int]  # a row and a column

_LARGE = 5000  # characters; a real input has about twice as many, or more


def is_large(text: str) -> bool:
    return len(text) > _LARGE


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
