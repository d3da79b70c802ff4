"""Day 10, for `check` and `diagnose`. days.py says what these do."""

from aoc23._debug.maze.drawing import as_html as as_html
from aoc23._debug.maze.drawing import as_text as as_text
from aoc23._debug.maze.inputs import cases as cases
from aoc23._debug.maze.inputs import probes as probes
from aoc23._debug.maze.inputs import tidy as tidy
from aoc23._debug.maze.mistakes import explaining as explaining
from aoc23._debug.maze.search import find_faults as find_faults
