"""Day 7, for `check` and `diagnose`."""

from aoc23._debug.cards import inputs, mistakes, search
from aoc23._debug.day import Day

DAY = Day(
    inputs.tidy,
    inputs.pointed,
    inputs.probes,
    search.search,
    mistakes.explaining,
    matches_by_chance=False,
)
