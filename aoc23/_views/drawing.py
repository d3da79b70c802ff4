"""Mazes as text."""

import re
from collections.abc import Iterator

from aoc23._maze import REGION_UNIT, PipeMaze
from aoc23._regions import Region, RegionGrid

# The glyphs of the pipes, by their exits.
_BOX_PIPES = "   └ │┌  ┘─ ┐   "
_ASCII_PIPES = "   L |F  J- 7   "
BOX_CHARACTERS = _BOX_PIPES + "█·"

# By a run of glyphs. The loop keeps the terminal's own colour, which suits any background.
_COLORS = {"S": "1;7", "[█I]+": "33", "[·.]+": "2"}


def _glyphs(ascii: bool) -> list[str]:
    """For each tile of a chart."""
    pipes, inside, outside = (_ASCII_PIPES, "I", ".") if ascii else (_BOX_PIPES, "█", "·")
    return [*outside * REGION_UNIT, *pipes, *inside * REGION_UNIT]


def _colored(line: str) -> str:
    for pattern, code in _COLORS.items():
        line = re.sub(pattern, f"\x1b[{code}m\\g<0>\x1b[0m", line)
    return line


def _rows(cells: bytes, width: int, glyphs: list[str]) -> Iterator[str]:
    for start in range(0, len(cells), width):
        yield cells[start : start + width].decode().translate(glyphs)


def draw_maze(maze: PipeMaze, *, ascii: bool, color: bool) -> Iterator[str]:
    start_row, start_column = maze.start
    for row, line in enumerate(_rows(maze._chart, maze.shape[1], _glyphs(ascii))):
        drawn = f"{line[:start_column]}S{line[start_column + 1 :]}" if row == start_row else line
        yield _colored(drawn) if color else drawn


def maze_legend(*, ascii: bool, color: bool = False) -> str:
    glyphs = _glyphs(ascii)
    outside, inside = glyphs[Region.OUTSIDE * REGION_UNIT], glyphs[Region.INSIDE * REGION_UNIT]
    legend = f"S start   {inside} inside   {outside} outside"
    return _colored(legend) if color else legend


def pipe_rows(maze: PipeMaze) -> list[str]:
    """The maze as clean text, strays and all, with the pipe under S in its place."""
    return list(_rows(maze._chart, maze.shape[1], [*_ASCII_PIPES.replace(" ", ".")] * len(Region)))


def draw_grid(grid: RegionGrid) -> Iterator[str]:
    return _rows(grid._cells, grid.shape[1], ["·", "#", "█"])
