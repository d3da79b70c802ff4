"""The kinds of fault that a day 7 solver can have, each with its facts and its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from aoc23 import HandType
from aoc23_check.report.runs import success_of
from aoc23_check.search.cards.model import class_of
from aoc23_check.search.finding import Description, Fault, Finding
from aoc23_check.text import count_of

_MOST_EXAMPLES = 3


_OTHER_CARDS = {
    (): "no pair",
    (2,): "one pair",
    (2, 2): "two pairs",
    (3,): "three cards alike",
    (3, 2): "a full house",
    (4,): "four cards alike",
    (5,): "five cards alike",
}


@dataclass(frozen=True)
class RanksReversed(Fault):
    def describe(self, finding: Finding) -> Description:
        return Description(
            "Your program gives the strongest of three hands the lowest rank.",
            ["The weakest hand should have rank 1."],
        )


@dataclass(frozen=True)
class WrongLowestRank(Fault):
    rank: int

    def describe(self, finding: Finding) -> Description:
        return Description(
            f"Your program gives the weakest of three hands rank {self.rank}, not 1."
        )


@dataclass(frozen=True)
class RanksCountDown(Fault):
    """The strongest hand gets this rank, however few hands there are."""

    highest_rank: int

    def describe(self, finding: Finding) -> Description:
        rank = f"{self.highest_rank:,}"
        return Description(f"Your program gives the strongest of three hands rank {rank}, not 3.")


@dataclass(frozen=True)
class NeedsManyHands(Fault):
    count: int

    def describe(self, finding: Finding) -> Description:
        return Description(
            f"Your program fails on a short input, and {success_of(finding.twin)} "
            f"once that is padded to {self.count:,} hands."
        )


@dataclass(frozen=True)
class FailsOnBid(Fault):
    """The solver fails on one hand, and is right once its bid is 1."""

    def describe(self, finding: Finding) -> Description:
        line = finding.run.text.strip()
        return Description(
            f'Your program fails on the line "{line}", and is right once the bid is 1.'
        )


class Tie(NamedTuple):
    """Two hands of one type, which the solver does not put in this order."""

    weaker: str
    stronger: str
    type: HandType
    is_level: bool  # the solver goes by the order of the lines; or else it has them backwards
    is_as_in_poker: bool  # the weaker hand has the better matched cards


def _order_of(tie: Tie) -> str:
    if tie.is_level:
        return f"treats {tie.weaker} and {tie.stronger} as equal"
    return f"ranks {tie.weaker} above {tie.stronger}"


def _further_examples(phrases: Sequence[str]) -> Iterator[str]:
    if phrases:
        rest = len(phrases) - _MOST_EXAMPLES
        more = f" The search found {count_of(rest, 'more example')}." if rest > 0 else ""
        yield f"It also {'; it '.join(phrases[:_MOST_EXAMPLES])}.{more}"


@dataclass(frozen=True)
class WrongTies(Fault):
    ties: Sequence[Tie]  # the first is the one in the finding's run

    def describe(self, finding: Finding) -> Description:
        tie, *others = self.ties
        pairs = zip(tie.weaker, tie.stronger, strict=True)
        loser, winner = next((a, b) for a, b in pairs if a != b)
        rule = (
            f"Both hands have the type {tie.type}, so the first card that differs decides, "
            f"and there {winner} beats {loser}."
        )
        if tie.is_as_in_poker:
            rule += f" {tie.weaker} has the higher matched cards, but that counts only in poker."
        examples = _further_examples([_order_of(other) for other in others])
        return Description(f"Your program {_order_of(tie)}.", [rule], list(examples))


class Placing(Enum):
    BELOW = auto()
    AMONG = auto()
    ABOVE = auto()


class Misplacement(NamedTuple):
    """Where the solver ranks a hand, with respect to a weak and a strong hand of some type."""

    hand: str
    type: HandType
    placing: Placing
    other_type: HandType
    other_hands: tuple[str, str]


def _placing_of(misplacement: Misplacement) -> str:
    hand = f"{misplacement.hand} ({misplacement.type})"
    if misplacement.placing is Placing.AMONG:
        return f"ranks {hand} as {misplacement.other_type}"
    side = "below" if misplacement.placing is Placing.BELOW else "above"
    weak, strong = misplacement.other_hands
    if misplacement.other_type is not misplacement.type:
        return f"ranks {hand} {side} {weak} and {strong} ({misplacement.other_type})"
    return f"ranks {hand} {side} even {weak if side == 'below' else strong}"


class HandFacts(NamedTuple):
    """What else is known about a hand that the solver gets wrong."""

    hand: str
    passing_variant: str | None  # a hand of the same type that it gets right
    alike_in_own_input: Sequence[str] | None  # those with as many Js, and the same other groups


def _about_hand(facts: HandFacts) -> Iterator[str]:
    hand = facts.hand
    if facts.passing_variant:
        yield f"It is right about {facts.passing_variant}, which has the same type."
    alike = facts.alike_in_own_input
    if alike is None:
        return
    if list(alike) == [hand]:
        yield f"{hand} is in your input."
        return
    others = _OTHER_CARDS[tuple(size for size in class_of(hand) if size > 1)]
    jokers = count_of(hand.count("J"), "J") if "J" in hand else "no J"
    yield (
        f"Your input has {count_of(len(alike), 'hand')} like {hand}, "
        f"with {jokers} and {others} among the other cards."
    )


@dataclass(frozen=True)
class WrongTypes(Fault):
    misplacements: Sequence[Misplacement]  # the first is the one in the finding's run
    facts: HandFacts

    def describe(self, finding: Finding) -> Description:
        first, *others = self.misplacements
        examples = _further_examples([_placing_of(other) for other in others])
        summary = f"Your program {_placing_of(first)}"
        if first.other_type is first.type:
            strength = "weaker" if first.placing is Placing.BELOW else "stronger"
            summary += f", as if that hand had a {strength} type"
        return Description(f"{summary}.", list(_about_hand(self.facts)), list(examples))


@dataclass(frozen=True)
class MergedTypes(Fault):
    """The solver ranks these two types as one."""

    weaker: HandType
    stronger: HandType
    has_jokers: bool  # in this part; the hands that show the fault have none

    def describe(self, finding: Finding) -> Description:
        subject = "In hands without a J, your program" if self.has_jokers else "Your program"
        return Description(
            f"{subject} ranks {self.weaker} and {self.stronger} as one type.",
            [f"Whatever the cards are, {self.stronger} should beat {self.weaker}."],
        )


@dataclass(frozen=True)
class FailsOnHand(Fault):
    facts: HandFacts

    def describe(self, finding: Finding) -> Description:
        summary = f"Your program fails when the only hand is {self.facts.hand}."
        return Description(summary, list(_about_hand(self.facts)))
