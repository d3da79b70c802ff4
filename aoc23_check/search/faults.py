"""The kinds of fault that a search can find, each with its facts. `words/faults.py` tells them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from aoc23 import HandType
from aoc23_check.answers.trial import Run
from aoc23_check.inputs import Form


class Fault:
    """The base of them all."""


# On either day


@dataclass(frozen=True)
class Unexplained(Fault):
    """The solver fails, and no more is known."""


@dataclass(frozen=True)
class TripsOverForm(Fault):
    """The solver does better once the user's input is saved in another way."""

    as_saved: Form
    accepted: Form


@dataclass(frozen=True)
class Varies(Fault):
    """These two runs had the same input."""

    first: Run
    second: Run


@dataclass(frozen=True)
class EndsBadly(Fault):
    """The solver gives the right answer, and then crashes or hangs."""


# On day 7


@dataclass(frozen=True)
class RanksReversed(Fault):
    pass


@dataclass(frozen=True)
class WrongLowestRank(Fault):
    rank: int


@dataclass(frozen=True)
class RanksCountDown(Fault):
    """The strongest hand gets this rank, however few hands there are."""

    highest_rank: int


@dataclass(frozen=True)
class NeedsManyHands(Fault):
    count: int


@dataclass(frozen=True)
class FailsOnBid(Fault):
    """The solver fails on one hand, and is right once its bid is 1."""


class Tie(NamedTuple):
    """Two hands of one type, which the solver does not put in this order."""

    weaker: str
    stronger: str
    type: HandType
    is_level: bool  # the solver goes by the order of the lines; or else it has them backwards
    is_as_in_poker: bool  # the weaker hand has the better matched cards


@dataclass(frozen=True)
class WrongTies(Fault):
    ties: Sequence[Tie]  # the first is the one in the finding's run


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


class HandFacts(NamedTuple):
    """What else is known about a hand that the solver gets wrong."""

    hand: str
    passing_variant: str | None  # a hand of the same type that it gets right
    alike_in_own_input: Sequence[str] | None  # those with as many Js, and the same other groups


@dataclass(frozen=True)
class WrongTypes(Fault):
    misplacements: Sequence[Misplacement]  # the first is the one in the finding's run
    facts: HandFacts


@dataclass(frozen=True)
class MergedTypes(Fault):
    """The solver ranks these two types as one."""

    weaker: HandType
    stronger: HandType
    has_jokers: bool  # in this part; the hands that show the fault have none


@dataclass(frozen=True)
class FailsOnHand(Fault):
    facts: HandFacts


# On day 10


class Difference(Enum):
    """What the twin has that the failing maze lacks."""

    START_OFF_THE_EDGE = auto()
    LOOP_OFF_THE_EDGE = auto()
    NO_STRAY_BESIDE_START = auto()
    NO_STRAYS = auto()
    SQUARE_GRID = auto()
    START_MOVED = auto()
    MORE_GROUND = auto()
    FULL_SIZE = auto()
    START_WHERE_OWN_IS = auto()
    STRETCHED = auto()
    OTHER_BEND = auto()
    TURNED = auto()
    NO_GROUND_INSIDE = auto()


@dataclass(frozen=True)
class DependsOn(Fault):
    difference: Difference


@dataclass(frozen=True)
class DependsOnStart(Fault):
    """S was put on several tiles of one loop. These are the pipes that it hid there."""

    passed: Sequence[str]
    failed: Sequence[str]
    own_pipe: str | None

    @property
    def on_both_lists(self) -> list[str]:
        """Such a pipe passes on one side of the loop, and fails on the other."""
        return sorted(set(self.passed) & set(self.failed))


@dataclass(frozen=True)
class NeedsLongLoop(Fault):
    """No shorter loop was found that fails in the same way."""

    length: int
