"""What `check` has found, as data. `layout.py` turns it into text and HTML."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from aoc23_check.finding import Finding
from aoc23_check.inputs import OwnInput
from aoc23_check.request import Request
from aoc23_check.solver.outcome import Outcome
from aoc23_check.trial import Run


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    FRAGILE = "fragile"
    UNUSABLE = "unusable"


@dataclass(frozen=True)
class Failure:
    """One fault of a solver, with an input that shows it.

    `got` is None if the solver gave no number, or did not end well. `twin` is a similar input that
    the solver gets right, or None.
    """

    __module__ = "aoc23"

    input: str
    expected: int
    got: int | float | None
    explanation: str
    twin: str | None = None


@dataclass(frozen=True)
class Report:
    """The verdict on one part."""

    request: Request
    part: int
    verdict: Verdict
    finding: Finding | None  # None if the part is right
    run_count: int  # of the solver, up to the end of this part's search
    own_input: OwnInput | None = None  # named or found
    own_run_as_saved: Run | None = None  # on that input, byte for byte
    runs: Sequence[Run] = ()  # one for each input that was tried
    was_cut_short: bool = False
    has_place: bool = True  # if not, only crashes were looked into
    common_crash: Outcome | None = None  # if every run has the same error
    was_searched: bool = True  # if not, it is right on the user's input, and the other part is not

    @property
    def failure(self) -> Finding:
        """This is the finding of a part that is not right."""
        assert self.finding
        return self.finding

    @property
    def answer(self) -> int | float | None:
        return self.own_run_as_saved.got if self.own_run_as_saved else None

    @property
    def wrong_own_answer(self) -> int | float | None:
        """This is the solver's number for the user's input, if it gives one and that is wrong."""
        own = self.own_run_as_saved
        return own.got if own and own.failed else None


@dataclass(frozen=True)
class Result:
    """All that came of one `check`."""

    reports: Sequence[Report]
    run_count: int
    unsaved_code: str | None = None  # that the kernel has run, and the notebook's file lacks
    unread_input: OwnInput | None = None  # of full size, if the program reads a small one

    @property
    def failed_reports(self) -> list[Report]:
        """The part that matters most comes first."""
        verdicts = [Verdict.WRONG, Verdict.FRAGILE, Verdict.UNUSABLE]
        return [each for verdict in verdicts for each in self.reports if each.verdict is verdict]

    @property
    def is_right_on_own_input(self) -> bool:
        return all(each.own_run_as_saved and each.own_run_as_saved.passed for each in self.reports)

    @property
    def first_failure(self) -> Report | None:
        """This is the first report that has an input on which the solver fails."""
        failed = (each for each in self.failed_reports if each.verdict is not Verdict.UNUSABLE)
        return next(failed, None)
