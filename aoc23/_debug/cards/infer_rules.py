"""Reads a solver's own rules off its totals: how it sums, types its hands, and breaks ties.

With the bids 1, 10 and 100, the digits of a total are the ranks of three hands. So a hand can be
placed among hands of known type, and two hands can be made to differ in just one way.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from aoc23._cards import HandType
from aoc23._debug.cards.inputs import FULL_SIZE, LADDER
from aoc23._debug.cards.model import JOKER_ORDER, PLAIN_ORDER, as_in_poker, text_of, type_in
from aoc23._debug.running.trial import Run, Trial

EASY = ["77789", "AAAAA", "23456"]  # second, third and first: by type, and by any card

# In each pair, the second hand wins the tie.
_TIES = (
    # Any rule that reads every card from the left gets these right.
    "34567<84567 34567<38567 34567<34867 34567<34587 34567<34568 24568<94567 "
    # For each type, the weaker hand has first the better matched cards, and then the worse.
    "39945<45567 32245<45567 49988<57766 42233<57766 59993<64447 52223<64447 "
    "66999<77555 66222<77555 79999<83333 72222<83333 39456<43567 32456<43567"
)


class Slip(NamedTuple):
    """Some hands that the solver puts in a wrong order."""

    hands: Sequence[str]  # the one that is out of place comes first
    words: str  # to follow "It"
    rule: str  # that it breaks


def run_hands(trial: Trial, hands: Iterable[str]) -> Run:
    return trial.run(text_of((hand, 10**i) for i, hand in enumerate(hands)))


def smallest_failure(trial: Trial, hands: Sequence[str]) -> Run | None:
    runs = (run_hands(trial, order) for size in (2, 3) for order in permutations(hands, size))
    return next((run for run in runs if run.failed and hands[0] in run.text), None)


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


def read_sum(trial: Trial) -> Sum | None:
    for lowest_rank in (1, 0, 2, None):
        rule = Sum(trial, lowest_rank)
        ranks = rule.ranks(EASY)
        if ranks in ([2, 3, 1], [2, 1, 3]) and rule.ranks(EASY[::-1]) == ranks[::-1]:
            return rule._replace(is_reversed=ranks == [2, 1, 3])
    return None


def slip_in_type(rule: Sum, hand: str) -> Slip | None:
    """Sets the hand between two of another type, further and further from its own type."""
    right, types, slip = type_in(rule.trial.part, hand), list(HandType), None
    lower, higher = types[: right - 1][::-1], types[right:]
    for others, proper_rank, beyond in [(lower, 3, "below"), (higher, 1, "above")]:
        for other in others:
            low, high = LADDER[other]
            ranks = rule.ranks([low, hand, high])
            if not ranks or ranks[1] == proper_rank:
                break
            place = f"as {other}" if ranks[1] == 2 else f"{beyond} {low} and {high} ({other})"
            words = f"ranks {hand} ({right}) {place}."
            slip = Slip([hand, high, low], words, "")
    return slip


def slip_in_tie(rule: Sum, weak: str, strong: str) -> Slip | None:
    """If they are of one type."""
    one, other = rule.ranks([weak, strong]), rule.ranks([strong, weak])
    kind = type_in(rule.trial.part, weak)
    if not one or not other or kind != type_in(rule.trial.part, strong):
        return None
    lead = one[1] - one[0] + other[0] - other[1]  # of the stronger hand, in both orders of lines
    if lead > 0 or (lead < 0 and rule.is_reversed):
        return None
    at = next(at for at in range(5) if weak[at] != strong[at])
    broken = f"The first card that differs decides a tie, and here {strong[at]} beats {weak[at]}."
    if lead < 0 and as_in_poker(weak, PLAIN_ORDER) > as_in_poker(strong, PLAIN_ORDER):
        broken += f" {weak} has the better matched cards, but that counts only in poker."
    words = f"ranks {weak} above {strong}" if lead else f"cannot tell {weak} from {strong}"
    return Slip([weak, strong], f"{words} (both {kind}).", broken)


def ties_to_try(part: int) -> Iterator[Sequence[str]]:
    yield from (pair.split("<") for pair in _TIES.split())
    # Both have the same cards, and so the same type, whatever is made of J.
    for weak, strong in pairwise(JOKER_ORDER if part == 2 else PLAIN_ORDER):
        three = "333" if weak in "5678" else "777"
        yield weak + strong + three, strong + weak + three
