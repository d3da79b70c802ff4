"""What can keep a solver from being judged. `words/obstacles.py` says what to do about each."""

from dataclasses import dataclass
from enum import Enum, auto

from aoc23_check.answers.doubt import Doubt
from aoc23_check.running.outcome import Outcome
from aoc23_check.search.faults import Fault


class Obstacle(Fault):
    """The base of them all."""


class Argument(Enum):
    """What a function may want in place of the text."""

    LINES = auto()
    LINES_WITH_ENDS = auto()
    OPEN_FILE = auto()
    FILE_NAME = auto()
    PATH = auto()


@dataclass(frozen=True)
class CannotStart(Obstacle):
    reason: str  # from the system


@dataclass(frozen=True)
class NoSandbox(Obstacle):
    """The system has none, and the user has not said to do without."""


@dataclass(frozen=True)
class OtherLanguage(Obstacle):
    language: str


@dataclass(frozen=True)
class WantsOtherArgument(Obstacle):
    argument: Argument


@dataclass(frozen=True)
class AlwaysFails(Obstacle):
    """No run ends well. The finding's run shows how one ends."""


@dataclass(frozen=True)
class NoIPython(Obstacle):
    """It is needed to run a notebook."""


@dataclass(frozen=True)
class IgnoresInput(Obstacle):
    """The output is the same for any input."""


@dataclass(frozen=True)
class NoAnswer(Obstacle):
    """Nothing in the output can be this part's answer."""


@dataclass(frozen=True)
class Unsure(Obstacle):
    """There are numbers, but too little evidence to take one."""

    doubt: Doubt
    own_failure: Outcome | None  # if the solver crashes or hangs on the user's own input


@dataclass(frozen=True)
class NoOwnInput(Obstacle):
    """The user gave their answer, but not the input that it is for."""


@dataclass(frozen=True)
class GivenAnswerNotFound(Obstacle):
    is_printed: bool  # but among too many like it


@dataclass(frozen=True)
class TooSlow(Obstacle):
    """A run timed out that may only need more time."""

    time_limit: float
