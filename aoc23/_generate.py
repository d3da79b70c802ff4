"""Inputs like the puzzle's."""

import os

from aoc23 import _core
from aoc23._arguments import checked_day, whole_number

_USUAL_SIZE = {7: 1000, 10: 140}
_SIZES = {7: range(1, _core.MAX_HANDS + 1), 10: range(2, _core.LARGEST_SQUARE + 1)}


def generate(day: int, size: int | None = None, seed: int | None = None) -> str:
    """A valid input: `size` hands (1,000) for day 7, or a `size` × `size` maze (140) for day 10.

    Hands are all different up to 371,293, which is all there are. Within one version of aoc23,
    a seed gives the same text everywhere.
    """
    day = checked_day(day)
    size = _USUAL_SIZE[day] if size is None else whole_number("size", size)
    sizes = _SIZES[day]
    if not sizes[0] <= size <= sizes[-1]:
        raise ValueError(f"the size for day {day} must be from {sizes[0]} to {sizes[-1]:,}")
    seed = int.from_bytes(os.urandom(8)) if seed is None else whole_number("seed", seed) % 2**64
    return _core.random_hands(size, seed) if day == 7 else _core.random_maze(size, seed).decode()
