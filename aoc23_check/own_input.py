"""Reads the user's own input, both as it is saved and in tidy form."""

import codecs
import io
import math
import os
import warnings
from contextlib import suppress
from pathlib import Path

from aoc23 import CamelCards, InputError, InputWarning, PipeMaze, Source
from aoc23_check.inputs import Form, OwnInput, Saved, absolute

_LARGEST = 256 * 1024  # bytes; the known mistakes and the search are written in Python
_ENCODINGS = {
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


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
    encoding = next((name for mark, name in _ENCODINGS.items() if data.startswith(mark)), "utf-8")
    text = data.decode(encoding, "surrogateescape")
    final_newlines = text[len(text.rstrip("\r\n")) :].count("\n")
    form = Form("\r\n" if "\r\n" in text else "\n", final_newlines, encoding)
    path = absolute(puzzle.path) if puzzle.path and os.path.isfile(puzzle.path) else None
    name = puzzle.path or "your input"
    return OwnInput(Saved(text, encoding), form, puzzle.text, name, path, puzzle.notes)
