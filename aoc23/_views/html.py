"""What notebooks show.

Jupyter drops style sheets, so styles are inline. Text keeps the page's colour, and greys and tints
are translucent, which suits both light and dark themes.
"""

import base64
import io
from collections.abc import Callable, Iterable
from html import escape
from importlib.util import find_spec
from itertools import islice
from typing import TYPE_CHECKING, TypeAlias

from aoc23._cards import CamelCards, RankedHand, Ranking
from aoc23._errors import printable
from aoc23._maze import PipeMaze
from aoc23._puzzle import Puzzle
from aoc23._regions import RegionGrid
from aoc23._views import drawing
from aoc23._views.tables import PART_NAMES, columns_for, heading, is_text
from aoc23._wording import count_of

if TYPE_CHECKING:
    from PIL.Image import Image

Bundle: TypeAlias = dict[str, str]

_MOST_ROWS = 24  # of a table; a longer one shows its two ends
_MOST_TEXT = 300  # rows and columns of a drawing
_JOKER = '<b style="background-color:rgba(230,159,0,0.45);text-decoration:underline">J</b>'


def _cell(row: RankedHand, column: str, jokers: bool) -> str:
    text = str(getattr(row, column))
    if column == "cards" and jokers:
        text = text.replace("J", _JOKER)
    font = "font-family:monospace;" if column in ("cards", "plays_as") else ""
    return f'<td style="{font}{_alignment(column)}">{text}</td>'


def _alignment(column: str) -> str:
    return f"white-space:nowrap;text-align:{'left' if is_text(column) else 'right'}"


def _table(ranking: Ranking, caption: str) -> str:
    columns = columns_for(ranking._jokers)

    def rows(hands: Ranking) -> str:
        cells = ("".join(_cell(row, c, ranking._jokers) for c in columns) for row in hands)
        return "".join(f"<tr>{row}</tr>" for row in cells)

    if len(ranking) <= _MOST_ROWS:
        body = rows(ranking)
    else:
        end = _MOST_ROWS // 3
        gap = f"⋮ {len(ranking) - 2 * end:,} more; slice the ranking to see them"
        middle = f'<tr><td colspan="{len(columns)}" style="text-align:center">{gap}</td></tr>'
        body = rows(ranking[:end]) + middle + rows(ranking[-end:])
    headings = "".join(f'<th style="{_alignment(c)}">{heading(c)}</th>' for c in columns)
    return (
        f'<div style="display:inline-block;vertical-align:top;margin-right:2em"><p>{caption}</p>'
        f'<table style="color:inherit"><thead><tr>{headings}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>"
    )


def _title(puzzle: Puzzle, name: str, *facts: str) -> str:
    origin = [escape(printable(puzzle._path))] if puzzle._path else []
    return f"<p>{' · '.join([f'<b>{name}</b>', *origin, *facts])}</p>"


def ranking_html(ranking: Ranking) -> str:
    part = PART_NAMES[2 if ranking._jokers else 1]
    return _table(ranking, f"{part} · {count_of(len(ranking), 'hand')}")


def cards_html(cards: CamelCards) -> str:
    tables = (
        _table(cards.ranking(jokers=part == 2), f"{PART_NAMES[part]} · total <b>{answer}</b>")
        for part, answer in enumerate(cards.answers, 1)
    )
    return _title(cards, "Camel Cards", count_of(len(cards), "hand")) + "".join(tables)


def _bundle(
    title: str, alt: str, picture: Callable[[], "Image"], lines: Callable[[], Iterable[str]]
) -> Bundle:
    """A picture, or without Pillow a drawing."""
    if find_spec("PIL"):
        file = io.BytesIO()
        picture().save(file, "PNG")
        png = base64.b64encode(file.getvalue()).decode()
        image = f'<img alt="{escape(alt)}" src="data:image/png;base64,{png}">'
        return {"text/html": title + image, "image/png": png}
    shown = list(islice(lines(), _MOST_TEXT + 1))
    text = "\n".join(line[:_MOST_TEXT] for line in shown[:_MOST_TEXT])
    if max(len(shown), len(shown[0])) > _MOST_TEXT:
        text += "\n(the top left corner only)"
    hint = "<p>Install Pillow (the extra <code>aoc23[image]</code>) for a picture.</p>"
    return {
        "text/html": f'{title}<pre style="line-height:1;white-space:pre">{text}</pre>{hint}',
        "text/plain": f"{alt}\n{text}",
    }


def maze_bundle(maze: PipeMaze) -> Bundle:
    steps, enclosed = maze.answers
    title = _title(
        maze,
        "Pipe Maze",
        "{} × {}".format(*maze.shape),
        f"Part 1: <b>{steps}</b>",
        f"Part 2: <b>{enclosed}</b>",
    )
    return _bundle(
        title, repr(maze), maze.image, lambda: drawing.draw_maze(maze, ascii=False, color=False)
    )


def grid_bundle(grid: RegionGrid) -> Bundle:
    def picture() -> "Image":
        from aoc23._views.picture import grid_picture

        return grid_picture(grid)

    title = f"<p>{escape(repr(grid).strip('<>'))}</p>"
    return _bundle(title, repr(grid), picture, lambda: drawing.draw_grid(grid))
