"""The two answers, and inputs to try them on."""

import os

from aoc23 import _core
from aoc23._errors import InputError, checked_day, whole_number
from aoc23._input.reading import read, read_file
from aoc23._input.sources import FileName, Source, text_of_lines
from aoc23._puzzle import Answers as Answers

_IN_MEMORY = (bytes, str, bytearray, memoryview)
_USUAL_SIZE = {7: 1000, 10: 140}
_SIZES = {7: range(1, _core.MAX_HANDS + 1), 10: range(2, _core.LARGEST_SQUARE + 1)}
_new_tuple = tuple.__new__  # Answers(*pair) would add a few percent to a real input's time


def solve(day: int, source: Source) -> Answers:
    """Both answers of day 7 or 10.

    `source` is the puzzle's text (a str or any bytes-like object), a list or an array of its
    lines, an `os.PathLike`, an open file or a loaded puzzle. A str is never taken as a file name:
    `solve_file` does that. Bad input raises `InputError`.
    """
    if type(source) is list or type(source) is tuple:
        source = text_of_lines(source)
    if type(day) is int and day in (7, 10) and isinstance(source, _IN_MEMORY):
        try:
            pair = _core.camel_cards(source) if day == 7 else _core.pipe_maze(source)
            return _new_tuple(Answers, pair)
        except (InputError, BufferError):
            pass  # `read` knows about encodings, titles and wrong files
    return read(checked_day(day), source).warn().answers


def solve_file(day: int, path: FileName) -> Answers:
    """Both answers of day 7 or 10, for the input in the file named `path`."""
    return read_file(checked_day(day), path).warn(of_damage=True).answers


def generate(day: int, size: int | None = None, seed: int | None = None) -> str:
    """A valid input: `size` hands (1,000) for day 7, or a `size` × `size` maze (140) for day 10.

    Hands are all different up to 371,293, which is all there are. Within one version of aoc23,
    a seed gives the same text everywhere.
    """
    day = checked_day(day)
    size = _USUAL_SIZE[day] if size is None else whole_number("size", size)
    sizes = _SIZES[day]
    if size not in sizes:
        raise ValueError(f"the size for day {day} must be from {sizes[0]} to {sizes[-1]:,}")
    seed = int.from_bytes(os.urandom(8)) if seed is None else whole_number("seed", seed) % 2**64
    return _core.random_hands(size, seed) if day == 7 else _core.random_maze(size, seed).decode()
