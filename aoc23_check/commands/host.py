"""What the debugger's commands get from the command line that they are part of."""

import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO, NamedTuple, TextIO


class Host(NamedTuple):
    """With these, all commands treat closed streams, unreadable files and `-o` alike."""

    say: Callable[[Iterable[str]], bool]  # prints lines of results
    complain: Callable[[str], None]  # prints a message
    complain_of: Callable[[str, OSError | ValueError | MemoryError], int]  # of an input, by name
    saving: Callable[[str], AbstractContextManager[TextIO]]  # a file, whole or not at all
    error: Callable[[str, int], Exception]  # ends the command with this message and status


def source_named(name: str) -> Path | BinaryIO:
    if name != "-":
        return Path(name)
    if sys.stdin is None:
        raise OSError("standard input is closed")
    return sys.stdin.buffer
