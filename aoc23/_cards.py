"""Day 7 to look at: the hands in order."""

import struct
from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from aoc23 import _core
from aoc23._hands import HandType, hand_strength
from aoc23._input.reading import Reading, read
from aoc23._puzzle import Puzzle
from aoc23._table import BYTE_ORDER, Table
from aoc23._wording import count_of

if TYPE_CHECKING:
    from aoc23._input.sources import Source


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

_TYPES = {int(kind): kind for kind in HandType}


class Ranking(Table[RankedHand]):
    """A sequence of `RankedHand`, weakest first, from `CamelCards.ranking`.

    A slice is a `Ranking` with the ranks kept. It can be passed to `pandas.DataFrame`,
    `polars.DataFrame` and `numpy.asarray`.
    """

    __module__ = "aoc23"

    # Both follow `struct ranked_hand`.
    _layout = struct.Struct("=Q5sB5sxIQQ")
    _NUMPY_TYPES = ("u8", "S5", "u1", "S6", "u4", "u8", "u8")
    _CARDS_AT = struct.calcsize("=Q")

    def __init__(self, packed: bytes, indexes: range | None = None, jokers: bool = False) -> None:
        super().__init__(packed, indexes)
        self._jokers = jokers

    def _select(self, indexes: range) -> "Ranking":
        return Ranking(self._packed, indexes, self._jokers)

    def _row(self, fields: tuple[Any, ...]) -> RankedHand:
        rank, cards, kind, plays_as, *rest = fields
        return RankedHand(rank, cards.decode(), _TYPES[kind], plays_as.decode(), *rest)

    def containing(self, cards: str) -> "Ranking":
        """The hands that have this card, or these cards side by side, with their ranks kept."""
        if not isinstance(cards, str):
            raise TypeError(f"cards must be a str such as 'J', not {type(cards).__name__}")
        wanted, packed, size = cards.upper().encode(), self._packed, self._layout.size
        first, last = self._CARDS_AT, self._CARDS_AT + 5
        rows = [
            packed[i : i + size] for i in self._offsets() if wanted in packed[i + first : i + last]
        ]
        return Ranking(b"".join(rows), None, self._jokers)

    def misordered(self, hands: Iterable[str]) -> list[tuple[RankedHand, RankedHand]]:
        """The neighbours in your own order, weakest first, that are the wrong way round.

        `hands` holds cards such as "K3K9T", and may leave hands out. Each pair comes in your
        order, so its first row is the one that should rank higher.
        """
        copies: dict[str, deque[RankedHand]] = defaultdict(deque)
        for row in self:
            copies[row.cards].append(row)
        if isinstance(hands, str):
            raise TypeError("hands must be a list of hands, not one str")
        rows = []
        for cards in hands:
            hand_strength(cards)  # says what is wrong with anything that is no hand
            if not copies.get(cards.upper()):
                how = "that often " if cards.upper() in copies else ""
                raise ValueError(f"{cards!r} is not {how}in this ranking")
            rows.append(copies[cards.upper()].popleft())
        return [(a, b) for a, b in pairwise(rows) if a.rank > b.rank]

    @property
    def __array_interface__(self) -> dict[str, Any]:
        types = [BYTE_ORDER + code for code in self._NUMPY_TYPES]
        fields = list(zip(RankedHand._fields, types, strict=True))
        return self._array(f"|V{self._layout.size}") | {"descr": fields}

    def __repr__(self) -> str:
        rules = "with jokers" if self._jokers else "without jokers"
        shown = self if len(self) <= 4 else [*self[:2], None, *self[-2:]]
        cards = "".join(f" {row.cards}" if row else " ..." for row in shown)
        return f"<Ranking of {count_of(len(self), 'hand')} {rules}{cards and ':'}{cards}>"

    def _repr_html_(self) -> str:
        from aoc23._views.html import ranking_html

        return ranking_html(self)


class CamelCards(Puzzle):
    """A day 7 input, from any source that `solve` takes. Its `len` is the number of hands."""

    __module__ = "aoc23"

    def __init__(self, source: "Source") -> None:
        self._take(read(7, source, keep=True).warn())

    def _take(self, reading: Reading) -> None:
        super()._take(reading)
        self._hands = reading.hands
        self._rankings: dict[bool, Ranking] = {}

    def __len__(self) -> int:
        return self._hands

    def ranking(self, *, jokers: bool = False) -> Ranking:
        """The hands from weakest to strongest, by the rules of part 1, or with `jokers` part 2."""
        jokers = bool(jokers)
        if jokers not in self._rankings:
            packed = _core.ranking(self._text, self._hands, jokers)
            self._rankings[jokers] = Ranking(packed, None, jokers)
        return self._rankings[jokers]

    def __repr__(self) -> str:
        return self._repr(count_of(len(self), "hand"))

    def _repr_html_(self) -> str:
        from aoc23._views.html import cards_html

        return cards_html(self)
