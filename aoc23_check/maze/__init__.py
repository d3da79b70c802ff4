"""Day 10, for `check` and `diagnose`. This module is a `Day`, as steps/days.py defines it."""

from aoc23_check.maze.inputs import at_full_size as at_full_size
from aoc23_check.maze.inputs import basic_probes as basic_probes
from aoc23_check.maze.inputs import telling_probes as telling_probes
from aoc23_check.maze.mistakes import explaining as explaining
from aoc23_check.maze.search import find_fault as find_fault
from aoc23_check.maze.topics import cases as cases
