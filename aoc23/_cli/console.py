"""The standard streams, which may be closed, full or unable to encode what is written."""

from __future__ import annotations

import io
import os
import sys

from aoc23._arguments import NamedFile
from aoc23._errors import InputError, printable
from aoc23._input.reading import Reading, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TextIO


class Failure(Exception):
    """Ends the command with a one-line message."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _silence(stream: TextIO) -> None:
    """Otherwise Python would try again to flush the stream on exit, and print why it cannot."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(lines: Iterable[str]) -> bool:
    """Prints results. Returns whether anyone is still reading them."""
    if sys.stdout is None:
        raise Failure("cannot write the output: standard output is closed")
    try:
        sys.stdout.writelines(f"{line}\n" for line in lines)
        sys.stdout.flush()
    except OSError as error:
        _silence(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return False
        raise Failure(f"cannot write the output: {error.strerror}") from None
    return True


def complain(message: str) -> None:
    try:
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)


def wants_color() -> bool:
    unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return bool(sys.stdout and sys.stdout.isatty()) and not unwanted


def can_print(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def read_or_complain(day: int, name: str, *, keep: bool = False) -> Reading | None:
    """Reads a file named on the command line, where "-" is standard input."""
    try:
        if name == "-" and sys.stdin is None:
            raise OSError("standard input is closed")
        reading = read(day, sys.stdin.buffer if name == "-" else NamedFile(name), keep=keep)
    except InputError as error:
        complain(str(error))
    except (OSError, ValueError) as error:
        complain(f"{printable(name)}: cannot read it: {getattr(error, 'strerror', 0) or error}")
    except MemoryError:
        complain(f"{printable(name)}: out of memory")
    else:
        for note in reading.notes:
            complain(note)
        return reading
    return None
