"""The pieces of which a report is made, and how each looks as text and as HTML."""

import re
import textwrap
from contextlib import suppress
from html import escape

from aoc23_check.phrases import Block, Table, Verbatim
from aoc23_check.report.pair import Pair, pair_as_html, pair_as_text

_WIDTH = 80
_ROW = '<tr><th>{}</th><td style="text-align:left">{}</td></tr>'
_VERDICT = re.compile(
    r"^(Day \d+(?:, part \d)?: |  )(right|wrong|fragile|unusable)(?=\.|   )", re.M
)
_ROW_OF_MAZES = re.compile(r"^  [-|LJ7F.S?X ]+$|^  [?X] is .*", re.MULTILINE)
_COLORS = {"right": 32, "wrong": 31, "fragile": 33, "unusable": 33, "?": 33, "X": 35}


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
    if isinstance(block, Table):
        rows = (wrapped(words, f"  {verdict}   ") for verdict, words in block.rows)
        return "\n".join([wrapped(block.heading), *rows])
    lines = block.lines if isinstance(block, Verbatim) else pair_as_text(block, _WIDTH)
    return "\n".join(f"  {line}".rstrip() for line in lines)


def in_color(text: str) -> str:
    """Gives the verdicts and the marks of a report their colours, for a terminal."""
    painted = {word: f"\x1b[1;{code}m{word}\x1b[0m" for word, code in _COLORS.items()}
    marks = {ord(mark): painted[mark] for mark in "?X"}
    text = _ROW_OF_MAZES.sub(lambda row: row[0].translate(marks), text)
    return _VERDICT.sub(lambda start: start[1] + painted[start[2]], text)


def block_as_html(block: Block | Pair) -> str:
    if isinstance(block, str):
        text = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(block))
        return f'<p style="max-width:60em">{text}</p>' if block else ""
    if isinstance(block, Table):
        rows = (_ROW.format(verdict, escape(words)) for verdict, words in block.rows)
        return f"{block_as_html(block.heading)}<table>{''.join(rows)}</table>"
    if isinstance(block, Pair):
        with suppress(ImportError):
            return pair_as_html(block)
    return f'<pre style="margin:0.5em 0">{escape(block_as_text(block))}</pre>'
