"""Reads a solver's own rules off its totals: how it sums, types its hands, and breaks ties.

With the bids 1, 10 and 100, the digits of a total are the ranks of three hands. So a hand can be
placed among hands of known type, and two hands can be made to differ in just one way.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise, permutations
from typing import NamedTuple

from aoc23._cards import HandType
from aoc23._debug.cards.inputs import FULL_SIZE, LADDER
from aoc23._debug.cards.model import JOKER_ORDER, PLAIN_ORDER, text_of, type_in
from aoc23._debug.running.trial import Run, Trial

EASY = ["77789", "AAAAA", "23456"]  # second, third and first: by type, and by any card

# In each pair, the second hand wins the tie. They differ in one card, or the first pulls against
# the last, so any rule that reads every card from the left gets them right.
_PLAIN_TIES = [("34567", "34567"[:at] + "8" + "34567"[at + 1 :]) for at in range(5)]
_PLAIN_TIES.append(("24568", "94567"))

# For each type: a hand, a weaker one with better groups, and a weaker one with worse groups.
_GROUP_TIES = [
    ("43567", "39456", "32456"),
    ("45567", "39945", "32245"),
    ("46677", "39988", "32255"),
    ("45556", "39994", "32224"),
    ("44555", "33999", "33222"),
    ("45555", "39999", "32222"),
]


class Order(Enum):
    RIGHT = auto()
    LEVEL = auto()  # the order of the lines decides, or they share a rank
    REVERSED = auto()
    UNKNOWN = auto()


class Misplaced(NamedTuple):
    hand: str
    place: str  # such as "as one pair"
    other_type: HandType  # that it is on the wrong side of


class WrongTie(NamedTuple):
    weak: str
    strong: str
    order: Order


def run_hands(trial: Trial, hands: Iterable[str]) -> Run:
    return trial.run(text_of((hand, 10**i) for i, hand in enumerate(hands)))


def failing_order(trial: Trial, hands: Sequence[str]) -> Run | None:
    runs = (run_hands(trial, order) for order in permutations(hands))
    return next((run for run in runs if run.failed), None)


class Sum(NamedTuple):
    """How a solver turns its order of the hands into a total."""

    trial: Trial
    lowest_rank: int | None = 1  # None if it counts down from 1,000
    is_reversed: bool = False

    def ranks(self, hands: Sequence[str]) -> list[int] | None:
        """From 1. None if the total is not made of ranks. Hands that are level may share one."""
        total, size = run_hands(self.trial, hands).got, len(hands)
        if not isinstance(total, int):
            return None
        lowest = FULL_SIZE + 1 - size if self.lowest_rank is None else self.lowest_rank
        total -= (lowest - 1) * int("1" * size)
        ranks = [total // 10**i % 10 for i in range(size)]
        return ranks if 0 < total < 10**size and 1 <= min(ranks) <= max(ranks) <= size else None

    def order_of(self, weak: str, strong: str) -> Order:
        one, other = self.ranks([weak, strong]), self.ranks([strong, weak])
        if not one or not other:
            return Order.UNKNOWN
        votes = one[1] - one[0] + other[0] - other[1]
        if votes == 0:
            return Order.LEVEL
        return Order.RIGHT if votes > 0 else Order.REVERSED


def read_sum(trial: Trial) -> Sum | None:
    for lowest_rank in (1, 0, 2, None):
        rule = Sum(trial, lowest_rank)
        ranks = rule.ranks(EASY)
        if ranks in ([2, 3, 1], [2, 1, 3]) and rule.ranks(EASY[::-1]) == ranks[::-1]:
            return rule._replace(is_reversed=ranks == [2, 1, 3])
    return None


def misplacement(rule: Sum, hand: str) -> Misplaced | None:
    """Sets the hand between two of another type, further and further from its own type."""
    right = type_in(rule.trial.part, hand)
    below = [kind for kind in reversed(HandType) if kind < right]
    above = [kind for kind in HandType if kind > right]
    # Each way has the rank that the hand should get, and a word for the opposite one.
    for kinds, proper_rank, beyond in [(below, 3, "below"), (above, 1, "above")]:
        found = None
        for kind in kinds:
            low, high = LADDER[kind]
            ranks = rule.ranks([low, hand, high])
            if not ranks or ranks[1] == proper_rank:
                break
            found = Misplaced(hand, f"{'as' if ranks[1] == 2 else beyond} {kind}", kind)
        if found:
            return found
    return None


def _wrong_ties(rule: Sum, pairs: Iterable[tuple[str, str]]) -> list[WrongTie]:
    ties = (WrongTie(weak, strong, rule.order_of(weak, strong)) for weak, strong in pairs)
    return [tie for tie in ties if tie.order in (Order.LEVEL, Order.REVERSED)]


def wrong_plain_ties(rule: Sum) -> list[WrongTie]:
    return _wrong_ties(rule, _PLAIN_TIES)


def ties_won_by_groups(rule: Sum) -> list[WrongTie]:
    """Those that it gets wrong only while the weaker hand has the better groups."""
    pairs = [
        (better, hand)
        for hand, better, worse in _GROUP_TIES
        if rule.order_of(worse, hand) is Order.RIGHT
    ]
    return [tie for tie in _wrong_ties(rule, pairs) if tie.order is Order.REVERSED]


def wrong_card_ties(rule: Sum) -> list[WrongTie]:
    """Both hands of a pair have the same cards, and so the same type, whatever is made of J."""
    order = JOKER_ORDER if rule.trial.part == 2 else PLAIN_ORDER
    pairs = []
    for weak, strong in [*pairwise(order), *(sorted(["J", card], key=order.find) for card in "8Q")]:
        three = 3 * next(card for card in "567" if card not in weak + strong)
        pairs.append((weak + strong + three, strong + weak + three))
    return _wrong_ties(rule, dict.fromkeys(pairs))
