"""The way to the two answers."""

from __future__ import annotations

from aoc23 import _core
from aoc23._arguments import NamedFile, checked_day
from aoc23._errors import InputError
from aoc23._input.reading import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    from aoc23._arguments import FileName
    from aoc23._input.sources import Source

    class Answers(NamedTuple):
        part1: int
        part2: int

else:
    from collections import namedtuple

    Answers = namedtuple("Answers", ["part1", "part2"], module="aoc23")
    Answers.__doc__ = "The answers to both parts of one day's puzzle."

_IN_MEMORY = (bytes, str, bytearray, memoryview)
_new_tuple = tuple.__new__  # Answers(*pair) would add a few percent to a real input's time


def solve(day: int, source: Source) -> Answers:
    """Both answers of day 7 or 10.

    `source` is the puzzle's text (a str or any bytes-like object), an `os.PathLike` or an open
    file. A str is never taken as a file name: `solve_file` does that. Bad input raises
    `InputError`.
    """
    if type(day) is int and day in (7, 10) and isinstance(source, _IN_MEMORY):
        try:
            pair = _core.camel_cards(source) if day == 7 else _core.pipe_maze(source)
            return _new_tuple(Answers, pair)
        except (InputError, BufferError):
            pass  # the long way knows about encodings, titles and wrong files
    return Answers(*read(checked_day(day), source).warn().answers)


def solve_file(day: int, path: FileName) -> Answers:
    """Both answers of day 7 or 10, for the input in the file named `path`."""
    return Answers(*read(checked_day(day), NamedFile(path)).warn().answers)
