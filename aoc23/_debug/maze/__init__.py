"""Day 10, for `check` and `diagnose`."""

from aoc23._debug.day import Day
from aoc23._debug.maze import inputs, mistakes, search

DAY = Day(
    inputs.tidy,
    inputs.named,
    inputs.probes,
    search.search,
    mistakes.explaining,
    matches_by_chance=True,
)
