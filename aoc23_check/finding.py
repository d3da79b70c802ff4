"""One fault of a solver, with its evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from aoc23_check.mistake import LikelyCause
from aoc23_check.report.runs import ending_of, verb_for
from aoc23_check.text import count_of
from aoc23_check.trial import Run


class Description(NamedTuple):
    summary: str  # one sentence, which needs no drawing
    details: Sequence[str] = ()  # these sentences follow it


class Fault:
    """The base of every kind of fault."""

    when_avoided = "once such hands are left out"  # follows "is right on your own input"

    def describe(self, finding: "Finding") -> Description:
        run = finding.run
        size = count_of(len(run.text.splitlines()), "line")
        what = f"{verb_for(run)} a wrong answer" if run.number else ending_of(run.outcome)
        other = ", and is right on another" if finding.twin and finding.twin.passed else ""
        return Description(f"Your program {what} on an input of {size}{other}.")


@dataclass(frozen=True)
class Finding:
    fault: Fault
    run: Run  # which shows the fault
    twin: Run | None = None  # a run like it that passed, or at least got further
    is_assumption: bool = False  # wherever that assumption holds, the solver keeps the rules
    mends_own_input: bool = False  # the user's input passes once it does not show the fault
    cause: LikelyCause | None = None

    @property
    def description(self) -> Description:
        return self.fault.describe(self)
