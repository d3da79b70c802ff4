"""Day 7, for `check` and `diagnose`."""

from aoc23._debug.cards import cases, mistakes, search
from aoc23._debug.day import Day

DAY = Day(
    cases.tidy,
    cases.pointed,
    cases.probes,
    search.search,
    mistakes.explaining,
    matches_by_chance=False,
)
