"""The pieces of which a report is made, and how each looks as text and as HTML."""

import re
import textwrap
from contextlib import suppress
from html import escape

from aoc23_check.phrases import Block, Verbatim
from aoc23_check.report.pair import Pair, pair_as_html, pair_as_text

_WIDTH = 80


def wrapped(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )


def block_as_text(block: Block | Pair) -> str:
    if isinstance(block, str):
        return wrapped(block)
    lines = block.lines if isinstance(block, Verbatim) else pair_as_text(block, _WIDTH)
    return "\n".join(f"  {line}".rstrip() for line in lines)


def block_as_html(block: Block | Pair) -> str:
    if isinstance(block, str):
        text = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(block))
        return f'<p style="max-width:60em">{text}</p>' if block else ""
    if isinstance(block, Pair):
        with suppress(ImportError):
            return pair_as_html(block)
    return f'<pre style="margin:0.5em 0">{escape(block_as_text(block))}</pre>'
