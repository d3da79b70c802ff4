"""Rankings as plain text."""

from collections.abc import Iterator, Sequence

from aoc23._cards import CamelCards, RankedHand, Ranking
from aoc23._hands import HandType

PART_NAMES = {1: "Part 1: J is a jack", 2: "Part 2: J is a joker"}
_JOKER = "\x1b[1;35mJ\x1b[0m"


def columns_for(jokers: bool) -> list[str]:
    return [name for name in RankedHand._fields if jokers or name != "plays_as"]


def is_text(column: str) -> bool:
    return column in ("cards", "type", "plays_as")


def heading(column: str) -> str:
    return column.replace("_", " ")


def table_lines(rows: Sequence[RankedHand], *, jokers: bool, color: bool = False) -> Iterator[str]:
    """A line of headings, then a line for each hand."""
    bid = line = 0
    for row in rows:
        bid, line = max(bid, row.bid), max(line, row.line)
    rank = rows[-1].rank
    widest = RankedHand(rank, "AAAAA", HandType.THREE_OF_A_KIND, "AAAAA", bid, rank * bid, line)
    formats = {}
    for column in columns_for(jokers):
        width = max(len(column), len(str(getattr(widest, column))))
        formats[column] = f"{'<' if is_text(column) else '>'}{width}"
    yield "  ".join(format(heading(column), spec) for column, spec in formats.items())
    template = "  ".join(f"{{0.{column}:{spec}}}" for column, spec in formats.items())
    for text in map(template.format, rows):
        yield text.replace("J", _JOKER) if color and jokers else text


def ranking_lines(cards: CamelCards, part: int | None, *, color: bool) -> Iterator[str]:
    """One table after the other, so that a line found by grep is about one hand."""
    for number in [part] if part else [1, 2]:
        yield PART_NAMES[number]
        yield from table_lines(cards.ranking(jokers=number == 2), jokers=number == 2, color=color)
        yield ""


def csv_lines(ranking: Ranking) -> Iterator[str]:
    """No cell can hold a comma or a quote, so none needs quoting."""
    yield ",".join(RankedHand._fields)
    for row in ranking:
        yield ",".join(map(str, row))
