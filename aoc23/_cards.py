"""Day 7 to look at: the type of a hand, and the hands in order."""

import struct
from collections import defaultdict, deque
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from aoc23 import _core
from aoc23._input.reading import read
from aoc23._input.sources import Source
from aoc23._packed import BYTE_ORDER, Table
from aoc23._puzzle import Puzzle
from aoc23._text import count_of
from aoc23._views import html


class HandType(IntEnum):
    """The seven types of hand, from weak to strong. They print in words."""

    __module__ = "aoc23"

    HIGH_CARD = 1
    ONE_PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    FULL_HOUSE = 5
    FOUR_OF_A_KIND = 6
    FIVE_OF_A_KIND = 7

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")

    def __format__(self, spec: str) -> str:
        as_number = spec.endswith(tuple("bdnoxXeEfFgG%"))
        return format(self.value if as_number else str(self), spec)


def _rate(cards: str, jokers: bool) -> tuple[int, int]:
    if not isinstance(cards, str):
        raise TypeError(f"cards must be a str such as 'K3K9T', not {type(cards).__name__}")
    return _core.rate_hand(cards, jokers)


def hand_type(cards: str, *, jokers: bool = False) -> HandType:
    """The type of five cards such as "K3K9T". With `jokers`, J plays as in part 2."""
    return _TYPES[_rate(cards, jokers)[0]]


def hand_strength(cards: str, *, jokers: bool = False) -> int:
    """An int that sorts hands from weak to strong. Rely on the order, not on the values."""
    return _rate(cards, jokers)[1]


class RankedHand(NamedTuple):
    """A row of a `Ranking`.

    `plays_as` is the hand with its jokers replaced, `winnings` is `rank` × `bid`, and `line` is
    the hand's line in the input, from 1.
    """

    rank: int
    cards: str
    type: HandType
    plays_as: str
    bid: int
    winnings: int
    line: int


RankedHand.__module__ = "aoc23"

_CARDS_AT = 8  # bytes into a packed row
_TYPES = {int(kind): kind for kind in HandType}


def _take_row(unused: dict[str, deque[RankedHand]], hand: str | tuple[str, int]) -> RankedHand:
    """Of the rows with those cards, removes the one with that bid, or else the weakest."""
    cards, bid = hand if isinstance(hand, tuple | list) and len(hand) == 2 else (hand, None)
    if not isinstance(cards, str):
        raise TypeError(f"a hand must be a str of cards, or a (cards, bid) pair, not {hand!r:.60}")
    hand_strength(cards)  # says what is wrong with anything that is no hand
    rows = unused.get(cards.upper())
    if not rows:
        fault = "is not in" if rows is None else "comes more often in your hands than in"
        raise ValueError(f"{cards!r} {fault} this ranking")
    row = rows[0]
    if bid is not None:
        row = next((other for other in rows if str(other.bid) == str(bid)), row)
    rows.remove(row)
    return row


class _Misordered(list[tuple[RankedHand, RankedHand]]):
    """A list that a notebook shows as a table. It is copied and pickled as a plain one."""

    def __init__(self, rows: list[RankedHand], jokers: bool, ranked: int) -> None:
        super().__init__((a, b) for a, b in pairwise(rows) if a.rank > b.rank)
        self._facts = jokers, len(rows), ranked

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)

    def _repr_html_(self) -> str:
        return html.misordered(self, *self._facts)


class Ranking(Table[RankedHand]):
    """A sequence of `RankedHand`, weakest first, from `CamelCards.ranking`.

    A slice is a `Ranking` with the ranks kept. It can be passed to `pandas.DataFrame`,
    `polars.DataFrame` and `numpy.asarray`. `in`, `index` and `count` take a row or five cards.
    """

    __module__ = "aoc23"

    # These follow `struct ranked_hand`.
    _layout = struct.Struct("=Q5sB5sxIQQ")
    _NAME = "this ranking"
    _NUMPY_TYPES = ("u8", "S5", "u1", "S6", "u4", "u8", "u8")

    def __init__(self, packed: bytes, indexes: range | None = None, jokers: bool = False) -> None:
        super().__init__(packed, indexes)
        self._jokers = jokers

    def _select(self, indexes: range) -> "Ranking":
        return Ranking(self._packed, indexes, self._jokers)

    def _row(self, fields: tuple[Any, ...]) -> RankedHand:
        rank, cards, kind, plays_as, bid, winnings, line = fields
        row = rank, cards.decode(), _TYPES[kind], plays_as.decode(), bid, winnings, line
        return tuple.__new__(RankedHand, row)  # quicker than RankedHand(*row)

    def containing(self, cards: str) -> "Ranking":
        """The hands that have this card, or these cards side by side, with their ranks kept."""
        if not isinstance(cards, str):
            raise TypeError(f"cards must be a str such as 'J', not {type(cards).__name__}")
        wanted = cards.upper().encode(errors="replace")
        return Ranking(_core.containing(self._own_rows(), wanted), None, self._jokers)

    def _mark_of(self, hand: Any) -> tuple[bytes, int]:  # noqa: ANN401
        cards = hand.upper() if isinstance(hand, str) else hand[1]
        return cards.encode(), _CARDS_AT

    def _matches(self, row: RankedHand, hand: object) -> bool:
        return row.cards == hand.upper() if isinstance(hand, str) else row == hand

    def misordered(
        self, hands: Iterable[str | tuple[str, int]]
    ) -> list[tuple[RankedHand, RankedHand]]:
        """The neighbours in your own order, weakest first, that are the wrong way round.

        `hands` holds cards such as "K3K9T", or (cards, bid) pairs, and may leave hands out. Each
        pair of rows comes in your order, so its first is the one that should rank higher.
        """
        if isinstance(hands, str):
            raise TypeError("hands must be a list of hands, not one str")
        if hasattr(hands, "columns"):  # pandas would give their names, and polars the columns
            raise TypeError("hands must be a list of hands, not a table; pass its column of cards")
        unused: dict[str, deque[RankedHand]] = defaultdict(deque)
        for row in self:
            unused[row.cards].append(row)
        return _Misordered([_take_row(unused, hand) for hand in hands], self._jokers, len(self))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        types = [BYTE_ORDER + code for code in self._NUMPY_TYPES]
        fields = list(zip(RankedHand._fields, types, strict=True))
        return self._array(f"|V{self._layout.size}") | {"descr": fields}

    def __repr__(self) -> str:
        rules = "with jokers" if self._jokers else "without jokers"
        summary = f"Ranking of {count_of(len(self), 'hand')} {rules}"
        shown = self if len(self) <= 4 else [*self[:2], None, *self[-2:]]
        cards = " ".join(row.cards if row else "..." for row in shown)
        return f"<{summary}: {cards}>" if cards else f"<{summary}>"

    def _repr_html_(self) -> str:
        return html.ranking(self, self._jokers)


class CamelCards(Puzzle):
    """A day 7 input, from any source that `solve` takes. Its `len` is the number of hands."""

    __module__ = "aoc23"

    def __init__(self, source: Source) -> None:
        super().__init__(read(7, source, keep=True).warn())

    def __len__(self) -> int:
        return _core.count_hands(self._opened)

    @cached_property
    def text(self) -> str:
        """The input as the puzzle would give it: each line has a hand, a space and a bid."""
        return _core.tidy_hands(self._opened)

    @cached_property
    def _rankings(self) -> dict[bool, Ranking]:
        return {}

    def ranking(self, *, jokers: bool = False) -> Ranking:
        """The hands from weakest to strongest, by the rules of part 1, or with `jokers` part 2."""
        jokers = bool(jokers)
        if jokers not in self._rankings:
            self._rankings[jokers] = Ranking(_core.ranking(self._opened, jokers), None, jokers)
        return self._rankings[jokers]

    def __repr__(self) -> str:
        return self._repr(count_of(len(self), "hand"))

    def _repr_html_(self, whole: bool = False) -> str:
        rankings = self.ranking(), self.ranking(jokers=True)
        return html.cards(self._path, rankings, self.answers, whole)
