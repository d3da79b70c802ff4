"""Reads a solver's own rules off its totals: how it sums, types its hands, and breaks ties.

With the bids 1, 10 and 100, the digits of a total are the ranks of three hands. So a hand can be
placed among hands of known type, and two hands can be made to differ in just one way.
"""

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import partial
from itertools import permutations
from typing import NamedTuple

from aoc23 import HandType, hand_strength
from aoc23_check.cards.inputs import FULL_SIZE, LADDER
from aoc23_check.cards.model import PLAIN_CLASSES, PLAIN_ORDER, Line, as_in_poker, text_of, type_in
from aoc23_check.finding import Finding
from aoc23_check.reading.run import NOT_RUN, Run
from aoc23_check.trial import Trial

EASY_HANDS = ["7778K", "AAAAA", "23456"]
# These are the ranks that each wrong way to sum gives them. The right ones are 2, 3 and 1, by their
# types and by any of their cards.
_WRONG_SUMS = {
    (2, 1, 3): "the strongest of three hands the lowest rank. The weakest hand should have rank 1",
    (1, 2, 0): "the weakest of three hands rank 0, not 1",
    (3, 4, 2): "the weakest of three hands rank 2, not 1",
    (999, 1000, 998): "the strongest of three hands rank 1,000, not 3",
}

# In each pair, the second hand wins the tie.
TIES = [
    # Any rule that reads every card from the left gets these right.
    ("3456K", "8456K"),
    ("3456K", "3856K"),
    ("3456K", "3486K"),
    ("3456K", "3458K"),
    ("K4567", "K4568"),
    ("2456K", "9456K"),
    # For each type, the weaker hand has first the higher matched cards, and then the lower.
    ("3994K", "4556K"),
    ("3224K", "4556K"),
    ("4KK88", "57766"),
    ("42233", "5KK66"),
    ("5KKK3", "64447"),
    ("52223", "6444K"),
    ("66KKK", "77555"),
    ("66222", "77KKK"),
    ("7KKKK", "83333"),
    ("72222", "8KKKK"),
    ("3K456", "43567"),
    ("32456", "4356K"),
]
# The first hand has the higher matched cards. It loses from either end, and with its cards sorted.
_POKER_TIES = {
    HandType.ONE_PAIR: ("23554", "A3K3Q"),
    HandType.TWO_PAIR: ("26655", "3344A"),
    HandType.THREE_OF_A_KIND: ("25553", "4443A"),
    HandType.FULL_HOUSE: ("25552", "A444A"),
    HandType.FOUR_OF_A_KIND: ("25555", "4444A"),
}


class Placing(Enum):
    BELOW = 1
    AMONG = 2
    ABOVE = 3


class Misplacement(NamedTuple):
    """Where the solver ranks a hand, with respect to a weak and a strong hand of some type."""

    hand: str
    type: HandType
    placing: Placing
    other_type: HandType

    def in_words(self) -> str:
        hand = f"{self.hand} ({self.type})"
        if self.placing is Placing.AMONG:
            return f"ranks {hand} as {self.other_type}"
        weak, strong = LADDER[self.other_type]
        if self.other_type is not self.type:
            side = self.placing.name.lower()
            return f"ranks {hand} {side} {weak} and {strong} ({self.other_type})"
        if self.placing is Placing.BELOW:
            return f"ranks {hand} below even {weak}, as if that hand had a weaker type"
        return f"ranks {hand} above even {strong}, as if that hand had a stronger type"


def is_realistic(lines: Sequence[Line]) -> bool:
    """No real input has only digits for cards, and pandas would read such hands as numbers."""
    return not all(cards.isdigit() for cards, _ in lines)


def run_lines(trial: Trial, lines: Sequence[Line]) -> Run:
    return trial.run(text_of(lines)) if is_realistic(lines) else NOT_RUN


def run_hands(trial: Trial, hands: Iterable[str]) -> Run:
    return run_lines(trial, [(hand, 10**i) for i, hand in enumerate(hands)])


def failure_among(trial: Trial, hands: Sequence[str]) -> Run | None:
    """Returns a failing run on two or three of these hands, among which is the first."""
    orders = (order for size in (2, 3) for order in permutations(hands, size) if hands[0] in order)
    return next((run for order in orders if (run := run_hands(trial, order)).failed), None)


def _ranks(trial: Trial, hands: Sequence[str]) -> list[int] | None:
    """Returns the ranks that the solver gives, or None if its total is not made of ranks."""
    total = run_hands(trial, hands).got
    size = len(hands)
    if not isinstance(total, int):
        return None
    ranks = [total // 10**i % 10 for i in range(size)]
    return ranks if 0 < total < 10**size and 1 <= min(ranks) <= max(ranks) <= size else None


def _placing_of(trial: Trial, hand: str, other_type: HandType) -> Placing | None:
    """Says where the solver puts a hand, against a weak and a strong one of another type."""
    low, high = LADDER[other_type]
    ranks = _ranks(trial, [low, hand, high])
    return Placing(ranks[1]) if ranks and ranks[0] < ranks[2] else None


def among_other_types(trial: Trial, hand: str) -> Misplacement | None:
    """Tries the other types, further and further from the hand's own, while it is misplaced."""
    right = type_in(trial.part, hand)
    lower = [kind for kind in reversed(HandType) if kind < right]
    higher = [kind for kind in HandType if kind > right]
    misplacement = None
    for others, proper in [(lower, Placing.ABOVE), (higher, Placing.BELOW)]:
        for other in others:
            placing = _placing_of(trial, hand, other)
            if placing is None or placing is proper:
                break
            misplacement = Misplacement(hand, right, placing, other)
    return misplacement


def between_types(trial: Trial, hand: str) -> Misplacement | None:
    """A solver that miscounts the cards can give a hand a type that lies between two real ones.

    It can be told only if the ties are right, and the plain hands of that type are too.
    """
    right = type_in(trial.part, hand)
    low, high = LADDER[right]
    strength = partial(hand_strength, jokers=trial.part == 2)
    if not strength(low) < strength(hand) < strength(high):
        return None
    placing = _placing_of(trial, hand, right)
    if not placing or placing is Placing.AMONG or among_other_types(trial, PLAIN_CLASSES[right]):
        return None
    return Misplacement(hand, right, placing, right)


def is_sure(trial: Trial, misplacement: Misplacement) -> bool:
    """A hand that lands among two others has their type only if those have kept theirs."""
    if misplacement.placing is not Placing.AMONG:
        return True
    low, high = LADDER[misplacement.other_type]
    return run_hands(trial, [low, PLAIN_CLASSES[misplacement.type], high]).passed


def ranks_as_one(trial: Trial, one: HandType, other: HandType) -> bool:
    """Says whether a middling hand of each type lands among the hands of the other."""
    placings = [
        _placing_of(trial, PLAIN_CLASSES[one], other),
        _placing_of(trial, PLAIN_CLASSES[other], one),
    ]
    return placings == [Placing.AMONG, Placing.AMONG]


def deciding_cards(one: str, other: str) -> tuple[str, str]:
    return next((a, b) for a, b in zip(one, other, strict=True) if a != b)


def wrong_tie(trial: Trial, weaker: str, stronger: str) -> list[str] | None:
    """Says how the solver breaks the tie between two hands of one type, unless that is right."""
    kind = type_in(trial.part, weaker)
    weaker_first = _ranks(trial, [weaker, stronger])
    stronger_first = _ranks(trial, [stronger, weaker])
    if not weaker_first or not stronger_first:
        return None
    # This is how far the stronger hand is ahead, summed over both orders of the lines.
    lead = weaker_first[1] - weaker_first[0] + stronger_first[0] - stronger_first[1]
    if lead > 0:
        return None
    loser, winner = deciding_cards(weaker, stronger)
    rule = (
        f"Both hands have the type {kind}, so the first card that differs decides, "
        f"and there {winner} beats {loser}."
    )
    if lead == 0:
        return [f"Your program treats {weaker} and {stronger} as equal.", rule]
    wins_in_poker = as_in_poker(weaker, PLAIN_ORDER) > as_in_poker(stronger, PLAIN_ORDER)
    if wins_in_poker and (other := _POKER_TIES.get(kind)) and _ranks(trial, other) == [2, 1]:
        rule += " It also ranks {} above {}, so it seems to go by the matched cards.".format(*other)
    return [f"Your program ranks {weaker} above {stronger}.", rule]


def sums_rightly(trial: Trial) -> bool:
    easy = (run_hands(trial, hands) for hands in (EASY_HANDS, EASY_HANDS[::-1]))
    return trial.run(trial.probes[0]).passed or all(run.passed for run in easy)


def wrong_sum(trial: Trial) -> Finding | None:
    def gives(hands: Sequence[str], ranks: Sequence[int]) -> bool:
        return run_hands(trial, hands).got == sum(rank * 10**i for i, rank in enumerate(ranks))

    for ranks, words in _WRONG_SUMS.items():
        if gives(EASY_HANDS, ranks) and gives(EASY_HANDS[::-1], ranks[::-1]):
            run = run_hands(trial, EASY_HANDS)
            explanation = [f"Your program gives {words}."]
            return Finding(run, explanation=explanation, is_assumption=FULL_SIZE in ranks)
    return None


def tie_between(weak: str, strong: str) -> tuple[str, str]:
    """The two hands have the same cards, and so the same type, whatever is made of J."""
    three = next(card for card in "KQA" if card not in weak + strong) * 3
    return weak + strong + three, strong + weak + three
