"""Shows hands in a report."""

from itertools import zip_longest

from aoc23._cards import CamelCards
from aoc23._chart import Position
from aoc23._debug.side_by_side import MOST_SHOWN, Side, with_pointers


def _changed(side: Side) -> set[Position]:
    changed = set()
    for row, (line, other) in enumerate(
        zip(side.text.splitlines(), side.other.splitlines(), strict=False)
    ):
        pairs = enumerate(zip_longest(line, other[: len(line)]))
        changed |= {(row, column) for column, (ours, theirs) in pairs if ours != theirs}
    return changed


def as_text(side: Side) -> list[str]:
    lines = side.text.splitlines()
    return with_pointers(lines, _changed(side)) if len(lines) <= MOST_SHOWN else []


def as_html(side: Side) -> str:
    if not as_text(side):
        return ""
    changed, rows = _changed(side), []
    for hand in sorted(
        CamelCards(side.text).ranking(jokers=side.part == 2), key=lambda hand: hand.line
    ):
        cards = (
            f"<mark>{card}</mark>" if (hand.line - 1, at) in changed else card
            for at, card in enumerate(hand.cards)
        )
        rows.append(
            f'<tr><td style="font-family:monospace">{"".join(cards)}</td>'
            f"<td>{hand.bid}</td><td>{hand.type}</td><td>{hand.rank}</td></tr>"
        )
    headings = "<tr><th>cards</th><th>bid</th><th>type</th><th>right rank</th></tr>"
    return (
        f'<table style="margin:0"><thead>{headings}</thead><tbody>{"".join(rows)}</tbody></table>'
    )
