"""Day 10, for `check` and `diagnose`."""

from aoc23._debug.day import Day
from aoc23._debug.maze import cases, mistakes, search

DAY = Day(
    cases.tidy,
    cases.named,
    cases.probes,
    search.search,
    mistakes.explaining,
    matches_by_chance=True,
)
