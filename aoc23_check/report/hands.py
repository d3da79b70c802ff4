"""Shows hands in a report."""

from aoc23 import hand_type
from aoc23_check.cards.model import lines_of
from aoc23_check.report.side_by_side import Side


def as_text(side: Side) -> list[str]:
    lines = side.text.splitlines()
    return lines if len(lines) <= side.most_rows else [f"({len(lines):,} lines, too large to show)"]


def as_html(side: Side) -> str:
    rows = ["<tr><th>cards</th><th>bid</th><th>type</th></tr>"]
    for row, (hand, bid) in enumerate(lines_of(side.text)):
        cards = (
            f"<mark>{c}</mark>" if (row, at) in side.changed else c for at, c in enumerate(hand)
        )
        rows.append(
            f'<tr><td style="font-family:monospace">{"".join(cards)}</td>'
            f"<td>{bid}</td><td>{hand_type(hand, jokers=side.part == 2)}</td></tr>"
        )
    return f'<div style="max-height:28em;overflow:auto"><table>{"".join(rows)}</table></div>'
