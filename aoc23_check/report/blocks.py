"""The pieces of which a report is made, and how each looks as text and as HTML."""

import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from html import escape
from typing import NamedTuple

from aoc23_check.phrases import Block, Verbatim
from aoc23_check.report import hands, mazes
from aoc23_check.report.side_by_side import Side, side_by_side

_WIDTH = 80
_IN_A_ROW = "display:flex;flex-wrap:wrap;gap:2em;margin:1em 0"


class Pair(NamedTuple):
    """A failing input, and its twin if it has one."""

    day: int
    sides: Sequence[Side]


def wrapped(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _drawn(pair: Pair) -> list[str]:
    """Marks would hide what the tiles are, so a marked maze stands beside the plain one."""
    failing, *twin = pair.sides
    if pair.day == 7:
        return reduce(side_by_side, ([side.caption, *hands.as_text(side)] for side in pair.sides))
    marked = [failing._replace(caption="Wrong tiles")] if failing.tiles else []
    panels = [
        [side.caption, *mazes.as_text(side)]
        for side in [failing._replace(tiles=None), *marked, *twin]
    ]
    lines = reduce(side_by_side, panels)
    if max(map(len, lines)) > _WIDTH:
        lines = reduce(side_by_side, panels[:2])
    notes = [failing.tiles and mazes.legend_of(failing.tiles), mazes.extent_of(failing)]
    return [*lines, *filter(None, notes)]


def block_as_text(block: Block | Pair) -> str:
    if isinstance(block, str):
        return wrapped(block)
    lines = block.lines if isinstance(block, Verbatim) else _drawn(block)
    return "\n".join(f"  {line}".rstrip() for line in lines)


def block_as_html(block: Block | Pair) -> str:
    if isinstance(block, str):
        text = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(block))
        return f'<p style="max-width:60em">{text}</p>' if block else ""
    if isinstance(block, Pair):
        draw = hands.as_html if block.day == 7 else mazes.as_html
        with suppress(ImportError):
            figures = (
                f"<div><p><b>{escape(side.caption)}</b></p>{draw(side)}</div>"
                for side in block.sides
            )
            return f'<div style="{_IN_A_ROW}">{"".join(figures)}</div>'
    return f'<pre style="margin:0.5em 0">{escape(block_as_text(block))}</pre>'
