"""Day 7 solved in three steps (type, tie, sum), each of which can be swapped for a wrong one."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count
from operator import attrgetter, mul
from typing import Any, NamedTuple, TypeAlias

from aoc23 import CamelCards, HandType, hand_type

PLAIN_ORDER = "23456789TJQKA"
JOKER_ORDER = "J" + PLAIN_ORDER.replace("J", "")

# A class of hands has one number of Js, and one way to group the other cards. These hands stand for
# them. Their cards are middling, so under any rule for ties they lie amid the hands of their type.
PLAIN_CLASSES = {
    HandType.HIGH_CARD: "86957",
    HandType.ONE_PAIR: "88697",
    HandType.TWO_PAIR: "88667",
    HandType.THREE_OF_A_KIND: "88867",
    HandType.FULL_HOUSE: "88877",
    HandType.FOUR_OF_A_KIND: "88887",
    HandType.FIVE_OF_A_KIND: "88888",
}
_CLASSES_WITH_ONE_J = ["869J7", "886J7", "88J77", "888J7", "88J88"]
_CLASSES_WITH_MORE_JS = ["86JJ7", "88JJ7", "8JJ88", "8JJJ7", "8JJJ8", "8JJJJ", "JJJJJ"]
CLASSES = [*PLAIN_CLASSES.values(), *_CLASSES_WITH_ONE_J, *_CLASSES_WITH_MORE_JS]

Line: TypeAlias = tuple[str, int]  # cards and a bid


def lines_of(text: str) -> tuple[Line, ...]:
    return tuple((cards, int(bid)) for cards, bid in map(str.split, text.splitlines()))


def text_of(lines: Iterable[Line]) -> str:
    return "".join(f"{cards} {bid}\n" for cards, bid in lines)


def groups_of(cards: str) -> tuple[int, ...]:
    return tuple(sorted(Counter(cards).values(), reverse=True))


def class_of(cards: str) -> tuple[int, ...]:
    return groups_of(cards.replace("J", ""))


def as_in_poker(cards: str, order: str) -> list[tuple[int, int]]:
    """The largest groups decide, and then the best."""
    return sorted(((n, order.find(card)) for card, n in Counter(cards).items()), reverse=True)


def type_in(part: int, cards: str) -> HandType:
    return hand_type(cards, jokers=part == 2)


class Hand(NamedTuple):
    """All that a wrong rule may want to know about a hand, under one part's rules."""

    cards: str
    plays_as: str
    type: int
    bid: int
    order: str  # of the cards, from weak to strong
    jokers: int
    groups: tuple[int, ...]  # the sizes of the groups of other cards, largest first

    def values(self, cards: Iterable[str] = "", order: str = "") -> list[int]:
        return [(order or self.order).find(card) for card in cards or self.cards]


Rule: TypeAlias = Callable[[Hand], Any]  # for types or for ties; it gives a key to sort by
_RIGHT_TYPE = attrgetter("type")


def type_of(*groups: int) -> int:
    """Returns the type that a typical solver gives to these sizes of groups, possible or not."""
    first, second, *_ = sorted([*groups, 1, 1], reverse=True)
    cards = "A" * first + "K" * min(second, 2) + "QT9"
    return hand_type(cards[:5])


def winnings(bids: Iterable[int]) -> int:
    return sum(map(mul, count(1), bids))


class Game:
    """One input and part. Each rule is applied once, however many others it is paired with."""

    def __init__(self, text: str, part: int) -> None:
        cards = CamelCards(text)
        self.right = cards.answers[part - 1]
        self.other_part = cards.answers[2 - part]
        order = JOKER_ORDER if part == 2 else PLAIN_ORDER
        wild = "J" if part == 2 else ""
        self.hands = [
            Hand(
                row.cards,
                row.plays_as,
                row.type,
                row.bid,
                order,
                jokers=sum(card == wild for card in row.cards),
                groups=groups_of(row.cards.replace(wild, "")),
            )
            for row in sorted(cards.ranking(jokers=part == 2), key=lambda row: row.line)
        ]
        self.bids = [hand.bid for hand in self.hands]
        self._types = cache(lambda rule: list(map(rule, self.hands)))
        self._by_ties = cache(
            lambda rule: sorted(range(len(self.hands)), key=lambda i: rule(self.hands[i]))
        )

    def ranked(self, types: Rule = _RIGHT_TYPE, ties: Rule = Hand.values) -> list[int]:
        """Returns the hands' indexes, weakest first."""
        return sorted(self._by_ties(ties), key=self._types(types).__getitem__)

    def total(self, types: Rule = _RIGHT_TYPE, ties: Rule = Hand.values) -> int:
        return winnings(map(self.bids.__getitem__, self.ranked(types, ties)))

    def total_with_bids(self, bids: list[int]) -> int:
        return winnings(bids[i] for i in self.ranked())

    def total_without(self, lost: Callable[[int], bool]) -> int:
        return winnings(self.bids[i] for i in self.ranked() if not lost(i))
