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
    draw = hands.as_text if pair.day == 7 else mazes.as_text
    panels = []
    for side in pair.sides:
        too_large = f"({len(side.text.splitlines()):,} lines, too large to show)"
        panels.append([side.caption, *(draw(side) or [too_large])])
    return reduce(side_by_side, panels)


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
