"""An input as a solver gets it, with its line ends and its encoding, and the user's own."""

import io
import math
import os
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from aoc23 import CamelCards, InputError, InputWarning, PipeMaze, Source, solve
from aoc23._lent import encoding_of

Position: TypeAlias = tuple[int, int]  # a row and a column

_LARGE = 5000  # characters; a real input has about twice as many, or more
_LARGEST = 256 * 1024  # bytes; the known mistakes and the search are written in Python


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


def gives_away(day: int, part: int, text: str, own_text: str) -> bool:
    """The user's answer is never told. A full-size input that has it may be theirs, but changed."""
    if text == own_text:
        return True
    return is_large(text) and solve(day, text)[part - 1] == solve(day, own_text)[part - 1]


def within_the_limit(puzzle: CamelCards | PipeMaze) -> CamelCards | PipeMaze:
    if (size := len(puzzle.text)) > _LARGEST:
        raise ValueError(
            f"this input has {math.ceil(size / 1024):,} KB, and the debugger takes at most "
            f"{_LARGEST // 1024} KB, which is thirteen times a real one"
        )
    return puzzle


def puzzle_from(day: int, source: Source) -> CamelCards | PipeMaze:
    """Gives no warnings, since only the caller knows whether its notes are worth telling."""
    with warnings.catch_warnings(action="ignore", category=InputWarning):
        return within_the_limit(CamelCards(source) if day == 7 else PipeMaze(source))


def _content_of(source: object, start: int | None) -> bytes | None:
    """Returns None for a source that has no form of its own, such as a list or a pipe."""
    if isinstance(source, os.PathLike) and os.path.isfile(source):
        return Path(source).read_bytes()
    if isinstance(source, io.IOBase) and start is not None:
        with suppress(UnicodeError):
            source.seek(start)
            source = source.read()
    if isinstance(source, str):
        return source.encode(errors="surrogatepass")
    return bytes(source) if isinstance(source, bytes | bytearray | memoryview) else None


def own_input_from(day: int, source: Source) -> OwnInput:
    if isinstance(source, str) and os.path.isfile(source):
        raise InputError(f"a str is taken as the puzzle's text; use input=Path({source!r})")
    start = None
    with suppress(OSError, AttributeError):
        start = source.tell()  # type: ignore[union-attr]
    puzzle = puzzle_from(day, source)
    data = _content_of(source, start) or puzzle.text.encode()
    encoding = "utf-8" if isinstance(source, str) else encoding_of(data)  # a str keeps its BOM
    text = data.decode(encoding, "surrogateescape")
    final_newlines = text[len(text.rstrip("\r\n")) :].count("\n")
    form = Form("\r\n" if "\r\n" in text else "\n", final_newlines, encoding)
    path = absolute(puzzle.path) if puzzle.path and os.path.isfile(puzzle.path) else None
    name = puzzle.path or "your input"
    return OwnInput(Saved(text, encoding), form, puzzle.text, name, path, puzzle.notes)
