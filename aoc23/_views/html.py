"""What notebooks show, and the page that `-o` saves.

Jupyter drops style sheets, so styles are inline. Text keeps the page's colour, and tints are
translucent, which suits both light and dark themes.
"""

import base64
import io
from collections.abc import Callable, Iterable, Sequence
from html import escape
from itertools import islice
from typing import Any, TypeAlias

from aoc23._text import count_of, printable
from aoc23._views import Image
from aoc23._views.text import PART_NAMES, columns_for, heading, is_words

Bundle: TypeAlias = dict[str, str]

_MOST_ROWS = 2000  # of a table in a notebook; a longer one shows its two ends
_ROWS_AT_AN_END = 250
_MOST_TEXT = 300  # rows and columns of a drawing
_JOKER = '<b style="background-color:rgba(230,159,0,0.45);text-decoration:underline">J</b>'
# Rows scroll under the header, so it needs solid colours: Jupyter's, VS Code's or the browser's.
_HEADER = (
    "position:sticky;top:0;"
    "background:var(--jp-layout-color0,var(--vscode-editor-background,Canvas));"
    "color:var(--jp-content-font-color1,var(--vscode-editor-foreground,CanvasText))"
)
_PAGE_STYLE = (
    ":root{color-scheme:light dark;font:14px system-ui,sans-serif}body{margin:1.5em}"
    "table{border-spacing:0}td,th{padding:.2em .6em}"
    "tbody tr:nth-child(odd){background:rgba(128,128,128,.12)}"
)


def title(name: str, path: str | None, *facts: str, answers: Iterable[int] = ()) -> str:
    origin = [escape(printable(path))] if path else []
    parts = [f"Part {part}: <b>{answer}</b>" for part, answer in enumerate(answers, 1)]
    return f"<p>{' · '.join([f'<b>{name}</b>', *origin, *facts, *parts])}</p>"


def _cell(row: Any, column: str, jokers: bool) -> str:  # noqa: ANN401
    text = str(getattr(row, column))
    if not is_words(column):
        return f"<td>{text}</td>"
    style = "text-align:left" if column == "type" else "text-align:left;font-family:monospace"
    if column == "cards" and jokers and "J" in text:
        return f'<td style="{style}" title="{text}">{text.replace("J", _JOKER)}</td>'
    return f'<td style="{style}">{text}</td>'


def _table(hands: Sequence[Any], jokers: bool, caption: str, whole: bool = False) -> str:
    columns = columns_for(jokers)

    def rows(some: Sequence[Any]) -> str:
        return "".join(f"<tr>{''.join(_cell(r, c, jokers) for c in columns)}</tr>" for r in some)

    if whole or len(hands) <= _MOST_ROWS:
        body, advice = rows(hands), ""
    else:
        end = _ROWS_AT_AN_END
        gap = f'<tr><td colspan="{len(columns)}" style="text-align:center">⋮</td></tr>'
        body = rows(hands[:end]) + gap + rows(hands[-end:])
        advice = (
            f"<p>{len(hands) - 2 * end:,} hands are left out. A ranking of up to {_MOST_ROWS:,} "
            f"shows whole:<br>take <code>[{end}:{end + _MOST_ROWS}]</code> of it, or "
            '<code>.containing("JJ")</code>.</p>'
        )
    sides = [(heading(column), "left" if is_words(column) else "right") for column in columns]
    return _box(f"{PART_NAMES[jokers]} · {caption}", sides, body, advice, whole)


def _box(
    caption: str, sides: list[tuple[str, str]], body: str, advice: str, is_tall: bool = False
) -> str:
    """A table that scrolls. `sides` has each heading, and where it is aligned."""
    headings = "".join(f'<th style="{_HEADER};text-align:{s}">{h}</th>' for h, s in sides)
    return (
        '<div style="display:inline-block;vertical-align:top;margin-right:2em;max-width:100%">'
        f"<p>{caption}</p>"
        f'<div tabindex="0" style="max-height:{"80vh" if is_tall else "28em"};overflow:auto">'
        '<table style="color:inherit;margin:0;white-space:nowrap;text-align:right">'
        f"<thead><tr>{headings}</tr></thead><tbody>{body}</tbody></table></div>{advice}</div>"
    )


def _why_it_wins(winner: Any, loser: Any) -> str:  # noqa: ANN401
    if winner.type != loser.type:
        return f"{winner.type} beats {loser.type}"
    for place, (high, low) in enumerate(zip(winner.cards, loser.cards, strict=True), 1):
        if high != low:
            return f"both are {winner.type}, and at card {place}, {high} beats {low}"
    return "of equal hands, the later line wins"


def misordered(pairs: Sequence[tuple[Any, Any]], jokers: bool, given: int, ranked: int) -> str:
    share = "all" if given == ranked else f"{given:,} of"
    caption = f"{PART_NAMES[jokers]} · You gave {share} {count_of(ranked, 'hand')}"
    if not pairs:
        return f"<p>{caption}, in the right order.</p>"
    caption += f", with {count_of(len(pairs), 'pair')} in the wrong order."
    if len(pairs) > 0.75 * given:
        caption += " Yours seem to be strongest first, so reverse them."
    body = "".join(
        f"<tr>{''.join(_cell(row, c, jokers) for row in pair for c in ('cards', 'rank'))}"
        f'<td style="text-align:left">{_why_it_wins(*pair)}</td></tr>'
        for pair in pairs[:_MOST_ROWS]
    )
    headings = ["your weaker", "true rank", "your stronger", "true rank", "why the first one wins"]
    sides = [(words, "right" if "rank" in words else "left") for words in headings]
    advice = f"<p>These are the first {_MOST_ROWS:,}.</p>" if len(pairs) > _MOST_ROWS else ""
    return _box(caption, sides, body, advice)


def ranking(hands: Sequence[Any], jokers: bool) -> str:
    return _table(hands, jokers, count_of(len(hands), "hand"))


def cards(
    path: str | None, rankings: Sequence[Sequence[Any]], totals: Sequence[int], whole: bool
) -> str:
    tables = (_table(rankings[j], j, f"total <b>{totals[j]}</b>", whole) for j in (False, True))
    return title("Camel Cards", path, count_of(len(rankings[0]), "hand")) + "".join(tables)


def png_of(picture: Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def figure(heading: str, alt: str, picture: Image) -> Bundle:
    png = base64.b64encode(png_of(picture)).decode()
    image = f'<img alt="{escape(alt)}" src="data:image/png;base64,{png}">'
    return {"text/html": heading + image, "image/png": png}


def bundle(
    heading: str, alt: str, picture: Callable[[], Image], lines: Callable[[], Iterable[str]]
) -> Bundle:
    """A picture, or without a Pillow that can make it, a drawing."""
    try:
        return figure(heading, alt, picture())
    except ImportError as error:
        hint = f"<p>This is text, since {escape(str(error))}.</p>"
    shown = list(islice(lines(), _MOST_TEXT + 1))
    text = "\n".join(line[:_MOST_TEXT] for line in shown[:_MOST_TEXT])
    if max(len(shown), len(shown[0])) > _MOST_TEXT:
        text += "\n(the top left corner only)"
    return {
        "text/html": f'{heading}<pre style="line-height:1;white-space:pre">{text}</pre>{hint}',
        "text/plain": f"{alt}\n{text}",
    }


def page(name: str, body: str) -> str:
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width"><title>{escape(printable(name))}'
        f"</title><style>{_PAGE_STYLE}</style></head>\n<body>{body}</body></html>\n"
    )
