"""What `check` has found in one part. A whole check has a list of these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from aoc23 import Position
from aoc23_check.finding import Finding
from aoc23_check.trial import Trial


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    FRAGILE = "fragile"
    UNUSABLE = "unusable"


@dataclass(frozen=True)
class Failure:
    """One fault of a solver, with an input that shows it.

    `input` and `expected` are None if no input has failed, as after a question. `got` is None if
    the solver gave no number, or did not end well. `twin` is a similar input that the solver gets
    right, or None. In part 2 of day 10, `missed` and `surplus` are the tiles of `input` that it
    should and should not have counted, or both None if those are not known. On day 10, `survey`
    maps each topic that was tried to whether it passed.
    """

    __module__ = "aoc23"

    input: str | None
    expected: int | None
    got: int | float | None
    explanation: str
    twin: str | None = None
    missed: list[Position] | None = field(default=None, hash=False)
    surplus: list[Position] | None = field(default=None, hash=False)
    survey: dict[str, bool] | None = field(default=None, hash=False)


@dataclass(frozen=True)
class Report:
    trial: Trial
    finding: Finding | None  # None if the part is right
    run_count: int  # of the solver, up to the end of this part's search
    was_searched: bool = True  # if not, it is right on the user's input, and the other part is not

    @property
    def verdict(self) -> Verdict:
        if not self.finding:
            return Verdict.RIGHT
        if self.finding.advice:
            return Verdict.UNUSABLE
        if self.trial.own_input:
            return Verdict.WRONG if self.trial.own.failed else Verdict.FRAGILE
        return Verdict.FRAGILE if self.finding.is_assumption else Verdict.WRONG

    @property
    def fault(self) -> Finding:
        """This is the finding of a part that is not right."""
        assert self.finding
        return self.finding

    @property
    def answer(self) -> int | float | None:
        """This is the solver's number for the user's input."""
        return None if self.verdict is Verdict.UNUSABLE else self.trial.own.got


def failed(reports: Sequence[Report]) -> list[Report]:
    """The part that matters most comes first."""
    verdicts = [Verdict.WRONG, Verdict.FRAGILE, Verdict.UNUSABLE]
    return [each for verdict in verdicts for each in reports if each.verdict is verdict]


def with_failing_input(reports: Sequence[Report]) -> Report | None:
    """Returns the first that has an input on which the solver fails."""
    return next((each for each in failed(reports) if each.verdict is not Verdict.UNUSABLE), None)
