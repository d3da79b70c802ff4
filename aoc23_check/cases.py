"""The pointed inputs of `check`, for solvers that it cannot run."""

from typing import NamedTuple

from aoc23 import solve
from aoc23._lent import checked_day
from aoc23_check.steps.days import DAYS


class Case(NamedTuple):
    """A small input and its answers. `name` says what it is about, and is fit for a file name."""

    name: str
    text: str
    part1: int
    part2: int


Case.__module__ = "aoc23"


def cases(day: int) -> list[Case]:
    """Small inputs that between them catch the known mistakes of that day."""
    day = checked_day(day)
    return [Case(name, text, *solve(day, text)) for name, text in DAYS[day].cases()]
