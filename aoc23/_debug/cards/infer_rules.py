"""Reads a solver's own rules off its totals.

With the bids 1, 10 and 100, the digits of a total are the ranks of three hands. So a hand can be
placed among hands of known type, and two hands can be made to differ in just one way.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, cmp_to_key
from itertools import pairwise, permutations
from typing import NamedTuple

from aoc23._cards import HandType
from aoc23._debug.cards.inputs import FULL_SIZE, LADDER
from aoc23._debug.cards.model import (
    CLASSES,
    JOKER_ORDER,
    PLAIN_ORDER,
    Hand,
    TieRule,
    text_of,
    type_in,
)
from aoc23._debug.running.runner import Run, Trial

_EASY = ["23456", "77789", "AAAAA"]  # in order by type, and by any card
_PLAIN = dict(zip(HandType, CLASSES, strict=False))
# Each is just above _LOWER, by the card at one position; the cards after it pull the other way.
_LOWER, _HIGHER = "34567", ["43567", "35467", "34657", "34576", "34568"]

# What is added to each rank, given the number of hands.
OFFSETS: dict[str, Callable[[int], int]] = {
    "right": lambda hands: 0,
    "from 0": lambda hands: -1,
    "from 2": lambda hands: 1,
    "from the top": lambda hands: FULL_SIZE - hands,
}


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


class Ties(NamedTuple):
    """How a solver orders hands of one type."""

    rule: str = "card by card from the left"
    cards: str = ""  # its order of them, if that could be read
    # What is wrong, each with two hands that it gets the wrong way round.
    faults: Sequence[tuple[str, Sequence[str]]] = ()
    key: TieRule | None = None  # gives its order, if that is understood
    is_total: bool = True  # no two hands are level


class Survey:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._part = trial, trial.part
        self.offset = "right"
        self.direction = 1  # -1 if it gives rank 1 to the strongest type
        self.is_readable = self._read_sum()

    def run(self, hands: Iterable[str]) -> Run:
        return self._trial.run(text_of((hand, 10**i) for i, hand in enumerate(hands)))

    def ranks(self, hands: Sequence[str]) -> list[int] | None:
        """None if the total is not made of ranks. Hands that are level may share one."""
        total, size = self.run(hands).got, len(hands)
        if not isinstance(total, int):
            return None
        total -= OFFSETS[self.offset](size) * int("1" * size)
        digits = [int(digit) for digit in reversed(str(abs(total)))]
        if total < 0 or len(digits) != size or not all(1 <= digit <= size for digit in digits):
            return None
        return digits if self.direction > 0 else [size + 1 - digit for digit in digits]

    def _read_sum(self) -> bool:
        low, middle, high = _EASY
        for self.offset in OFFSETS:
            first, second = self.ranks([middle, high, low]), self.ranks([high, low, middle])
            if first and second and sorted(first) == [1, 2, 3]:
                self.direction = -1 if first == [2, 1, 3] else 1
                return second == [*first[1:], first[0]]
        self.offset = "right"
        return False

    def example(self, hands: Sequence[str]) -> Run | None:
        """A failing run on these hands. Two faults can cancel out on a pair, but not on three."""
        third = [hand for hand in reversed(_EASY) if hand not in hands][: 3 - len(hands)]
        orders = [*permutations(hands), *permutations([*hands, *third])]
        return next((run for run in map(self.run, orders) if run.failed), None)

    def standing(self, hand: str, kind: HandType) -> int | None:
        """-1, 0 or 1: whether it puts the hand below, among or above the hands of this type."""
        low, high = LADDER[kind]
        if hand in (low, high):
            return 0
        if not (ranks := self.ranks([low, hand, high])):
            return None
        return (ranks[1] > max(ranks[::2])) - (ranks[1] < min(ranks[::2]))

    def is_misplaced(self, hand: str, among: Iterable[HandType]) -> bool:
        right = type_in(self._part, hand)
        others = (kind for kind in among if kind != right)
        return any(self.standing(hand, k) not in (None, _sign(right - k)) for k in others)

    @cached_property
    def trusted(self) -> list[HandType]:
        """The types that it keeps apart and in order. Only they can tell where a hand is."""
        kinds = list(HandType)
        steps = [pair for low, high in pairwise(kinds) for pair in [(low, high), (high, low)]]
        if not any(self.is_misplaced(_PLAIN[kind], [other]) for kind, other in steps):
            return kinds
        while wrong := [
            kind
            for pair in permutations(kinds, 2)
            if self.is_misplaced(_PLAIN[pair[0]], pair[1:])
            for kind in pair
        ]:
            kinds.remove(max(reversed(kinds), key=wrong.count))
        return kinds

    def given_type(self, hand: str) -> float | None:
        """Where it puts a hand, if in a wrong place. Halves lie between the types."""
        right = type_in(self._part, hand)
        if right in self.trusted and self.standing(hand, right) in (0, None):
            return None
        if not self.is_misplaced(hand, self.trusted):
            return None
        standings = {kind: self.standing(hand, kind) for kind in self.trusted}
        among = [kind for kind, standing in standings.items() if standing == 0]
        if hand[0] == "J" and self._compare_cards("J", "2") == 1:  # it is the weakest of its type
            among += [kind for kind, standing in standings.items() if standing == -1][:1]
        above = [kind for kind, standing in standings.items() if standing == 1]
        return None if None in standings.values() else among[0] if among else max([0, *above]) + 0.5

    def passed_by(self, hand: str) -> list[str]:
        """The hand, with one of another type that it is on the wrong side of."""
        right = type_in(self._part, hand)
        for kind in (kind for kind in self.trusted if self.is_misplaced(hand, [kind])):
            for other in LADDER[kind]:
                pair = [other, hand] if kind < right else [hand, other]
                if self.compare(*pair) in (0, -1):
                    return pair
        return [hand]

    def compare(self, weak: str, strong: str) -> int | None:
        """1 if it agrees, -1 if it has them the other way round, 0 if the lines' order decides."""
        one, other = self.ranks([weak, strong]), self.ranks([strong, weak])
        if not one or not other:
            return None
        return _sign(_sign(one[1] - one[0]) + _sign(other[0] - other[1]))

    def ties(self) -> Ties:
        seen = [self.compare(_LOWER, higher) for higher in _HIGHER]
        if seen == [1] * 5:
            return self._by_cards()
        wrong = next(([_LOWER, h] for h, s in zip(_HIGHER, seen, strict=True) if s in (0, -1)), [])
        read = seen.count(1)
        key: TieRule | None = None
        if seen == [1] * read + [0] * (5 - read):
            first = {0: "", 1: "by the first card only"}.get(
                read, f"by the first {read} cards only"
            )
            rule, key = first or "not broken", lambda hand: hand.values()[:read]
        elif seen[:4] == [0] * 4:
            rule = "by the order of the lines, if two hands have the same cards"
        elif seen == [-1] * 4 + [1]:
            rule, key = "card by card from the right", lambda hand: hand.values()[::-1]
        elif seen == [-1] * 5:
            rule, key = "for the weaker card", lambda hand: [-value for value in hand.values()]
        else:
            rule = "by no rule that could be read off"
        does = "does not break ties" if read == 0 and 0 in seen[4:] else f"breaks ties {rule}"
        fault = f"The first card that differs should decide a tie, but it {does}."
        return Ties(rule, "", [(fault, wrong)] if wrong else [], key, 0 not in seen)

    def _compare_cards(self, weak: str, strong: str, filler: str = "") -> int:
        return self.compare(*self._pair_for(weak, strong, filler)) or 0

    def _pair_for(self, weak: str, strong: str, filler: str = "") -> list[str]:
        """Both have the same cards, and so the same type, even under wrong rules for jokers."""
        three = 3 * (filler or next(card for card in "567" if card not in weak + strong))
        return [weak + strong + three, strong + weak + three]

    def _by_cards(self) -> Ties:
        order = JOKER_ORDER if self._part == 2 else PLAIN_ORDER
        faults = []
        substitutes = [self._compare_cards("J", "8", filler) for filler in "3K"] == [1, -1]
        if substitutes:
            fault = "In a tie, its J is as strong as the card that it stands for."
            pair = (
                self._pair_for("J", "8", "K") if self._part == 2 else self._pair_for("8", "J", "3")
            )
            faults.append((fault, pair))
            order = order.replace("J", "")
        slips = [(a, b) for a, b in pairwise(order) if self._compare_cards(a, b) != 1]
        theirs = list(order)
        if slips:
            theirs.sort(key=cmp_to_key(self._compare_cards), reverse=True)
        signs = ["<" if self._compare_cards(a, b) else "=" for a, b in pairwise(theirs)]
        levels = {card: signs[:index].count("<") for index, card in enumerate(theirs)}
        for weak, strong in slips[:1]:
            how = "level with" if levels[weak] == levels[strong] else "above"
            faults.append(
                (f"In a tie, it puts {weak} {how} {strong}.", self._pair_for(weak, strong))
            )

        def key(hand: Hand) -> list[int]:
            return [levels.get(card, -1) for card in (hand.plays_as if substitutes else hand.cards)]

        shown = "".join(
            c + ("=" if s == "=" else " ") for c, s in zip(theirs, [*signs, ""], strict=True)
        )
        rule = Ties().rule + ", with J replaced" * substitutes
        return Ties(rule, shown.strip(), faults, key, "=" not in signs)
