"""The days, by number."""

from aoc23._debug import cards, maze

DAYS = {7: cards.DAY, 10: maze.DAY}
