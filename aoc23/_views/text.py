"""Mazes and rankings as text."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from aoc23._chart import INSIDE, LOOP, OUTSIDE, PIPES, REGION_OF, TILES, Chart

PART_NAMES = ["Part 1: J is a jack", "Part 2: J is a joker"]
BOX_CHARACTERS = "│─└┘┐┌█·"

_TO_BOXES = str.maketrans("|-LJ7FI.", BOX_CHARACTERS)
_GLYPHS = [{OUTSIDE: ".", LOOP: PIPES[t % len(PIPES)], INSIDE: "I"}[REGION_OF[t]] for t in TILES]
# By a run of glyphs. The loop keeps the terminal's own colour, which suits any background.
_COLORS = {"S": "1;7", "[█I]+": "33", "[·.]+": "2"}
_COLUMNS = ["rank", "cards", "type", "plays_as", "bid", "winnings", "line"]
_JOKER = "\x1b[1;35mJ\x1b[0m"


def _styled(line: str, ascii: bool, color: bool) -> str:
    if not ascii:
        line = line.translate(_TO_BOXES)
    if color:
        for pattern, code in _COLORS.items():
            line = re.sub(pattern, f"\x1b[{code}m\\g<0>\x1b[0m", line)
    return line


def maze(chart: Chart, *, ascii: bool = False, color: bool = False) -> Iterator[str]:
    start_row, start_column = start = chart.marks["start"]
    for row, tiles in zip(chart.rows, chart.lines(), strict=True):
        line = tiles.decode().translate(_GLYPHS)
        if row == start_row and chart.holds(start):
            place = start_column - chart.columns.start
            line = f"{line[:place]}S{line[place + 1 :]}"
        yield _styled(line, ascii, color)


def maze_legend(*, ascii: bool, color: bool) -> str:
    return _styled("S start   I inside   . outside", ascii, color)


def extent(chart: Chart) -> str:
    rows, columns = chart.rows, chart.columns
    return f"rows {rows[0]} to {rows[-1]}, columns {columns[0]} to {columns[-1]}"


def regions(cells: bytes, width: int) -> Iterator[str]:
    return (cells[at : at + width].decode().translate("·#█░") for at in range(0, len(cells), width))


def columns_for(jokers: bool) -> list[str]:
    return [column for column in _COLUMNS if jokers or column != "plays_as"]


def is_words(column: str) -> bool:
    return column in ("cards", "type", "plays_as")


def heading(column: str) -> str:
    return column.replace("_", " ")


def ranking(rows: Sequence[Any], *, jokers: bool, color: bool) -> Iterator[str]:
    """A line of headings, then a line for each hand, so that grep finds whole rows."""
    highest_bid = max(row.bid for row in rows)
    widest_values = {
        "rank": len(rows),
        "cards": "KKKKK",
        "type": "three of a kind",
        "plays_as": "KKKKK",
        "bid": highest_bid,
        "winnings": len(rows) * highest_bid,
        "line": max(row.line for row in rows),
    }
    formats = {}
    for column in columns_for(jokers):
        alignment = "<" if is_words(column) else ">"
        width = max(len(column), len(str(widest_values[column])))
        formats[column] = f"{alignment}{width}"
    yield PART_NAMES[jokers]
    yield "  ".join(format(heading(column), spec) for column, spec in formats.items())
    template = "  ".join(f"{{0.{column}:{spec}}}" for column, spec in formats.items())
    for text in map(template.format, rows):
        yield text.replace("J", _JOKER) if color and jokers else text
    yield ""
