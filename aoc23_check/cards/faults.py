"""The faults that a day 7 solver can have, in words."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from aoc23 import HandType
from aoc23._lent import count_of
from aoc23_check.cards.model import class_of

_OTHER_CARDS = {
    (): "no pair",
    (2,): "one pair",
    (2, 2): "two pairs",
    (3,): "three cards alike",
    (3, 2): "a full house",
    (4,): "four cards alike",
    (5,): "five cards alike",
}


class WrongTie(NamedTuple):
    """The solver does not put two hands of one type in this order."""

    weaker: str
    stronger: str
    type: HandType
    is_level: bool  # the solver goes by the order of the lines; or else it has them backwards
    as_in_poker: tuple[str, str] | None  # another such tie, which only the matched cards explain

    def in_words(self) -> list[str]:
        pairs = zip(self.weaker, self.stronger, strict=True)
        loser, winner = next((a, b) for a, b in pairs if a != b)
        rule = (
            f"Both hands have the type {self.type}, so the first card that differs decides, "
            f"and there {winner} beats {loser}."
        )
        if self.as_in_poker:
            rule += " It also ranks {} above {}, so it seems to go by the matched cards.".format(
                *self.as_in_poker
            )
        if self.is_level:
            summary = f"Your program treats {self.weaker} and {self.stronger} as equal."
        else:
            summary = f"Your program ranks {self.weaker} above {self.stronger}."
        return [summary, rule]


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


def merged_types(weaker: HandType, stronger: HandType, *, has_jokers: bool) -> list[str]:
    subject = "In hands without a J, your program" if has_jokers else "Your program"
    return [
        f"{subject} ranks {weaker} and {stronger} as one type.",
        f"Whatever the cards are, {stronger} should beat {weaker}.",
    ]


def about_a_hand(hand: str, variant: str | None, alike: Sequence[str] | None) -> Iterator[str]:
    """The variant passes in its place. The user's input has the hands that are `alike`."""
    if variant:
        yield f"It is right about {variant}, which has the same type."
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
