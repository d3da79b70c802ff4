"""Day 10, for `check` and `diagnose`. This module is a `Day`, as steps/days.py defines it."""

from aoc23_check.maze.findings import is_fair_twin as is_fair_twin
from aoc23_check.maze.inputs import at_full_size as at_full_size
from aoc23_check.maze.inputs import basic_probes as basic_probes
from aoc23_check.maze.inputs import cases as cases
from aoc23_check.maze.inputs import telling_probes as telling_probes
from aoc23_check.maze.mistakes import explaining as explaining
from aoc23_check.maze.search import find_fault as find_fault
from aoc23_check.maze.tiles import in_detail as in_detail
