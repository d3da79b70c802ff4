"""The kinds of fault that a day 7 solver can have, each with its facts and its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from aoc23 import HandType
from aoc23_check.cards.model import class_of
from aoc23_check.finding import Description, Fault, Finding
from aoc23_check.report.runs import success_of
from aoc23_check.text import count_of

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


@dataclass(frozen=True)
class WrongTie(Fault):
    """The solver does not put two hands of one type in this order."""

    weaker: str
    stronger: str
    type: HandType
    is_level: bool  # the solver goes by the order of the lines; or else it has them backwards
    is_as_in_poker: bool  # the weaker hand has the better matched cards

    def describe(self, finding: Finding) -> Description:
        pairs = zip(self.weaker, self.stronger, strict=True)
        loser, winner = next((a, b) for a, b in pairs if a != b)
        rule = (
            f"Both hands have the type {self.type}, so the first card that differs decides, "
            f"and there {winner} beats {loser}."
        )
        if self.is_as_in_poker:
            rule += f" {self.weaker} has the higher matched cards, but that counts only in poker."
        if self.is_level:
            summary = f"Your program treats {self.weaker} and {self.stronger} as equal."
        else:
            summary = f"Your program ranks {self.weaker} above {self.stronger}."
        return Description(summary, [rule])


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

    def in_words(self) -> str:
        hand = f"{self.hand} ({self.type})"
        if self.placing is Placing.AMONG:
            return f"ranks {hand} as {self.other_type}"
        weak, strong = self.other_hands
        if self.other_type is not self.type:
            side = self.placing.name.lower()
            return f"ranks {hand} {side} {weak} and {strong} ({self.other_type})"
        if self.placing is Placing.BELOW:
            return f"ranks {hand} below even {weak}, as if that hand had a weaker type"
        return f"ranks {hand} above even {strong}, as if that hand had a stronger type"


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
class WrongType(Fault):
    misplacement: Misplacement
    facts: HandFacts

    def describe(self, finding: Finding) -> Description:
        summary = f"Your program {self.misplacement.in_words()}."
        return Description(summary, list(_about_hand(self.facts)))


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


def remarks_on(finding: Finding) -> Sequence[str]:
    """On this day, each fault says all that there is to say."""
    return ()
