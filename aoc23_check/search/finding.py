"""One fault of a solver with its evidence, and the order in which such findings are told."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from aoc23_check.answers.trial import Run, Trial
from aoc23_check.report.runs import ending_of, verb_for
from aoc23_check.search.mistake import LikelyCause
from aoc23_check.text import count_of


class Description(NamedTuple):
    summary: str
    details: Sequence[str] = ()  # these sentences follow the summary
    afterthoughts: Sequence[str] = ()  # and these follow the drawing


class Fault:
    """The base of them all. Each has a summary, which is one sentence that needs no drawing."""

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
    own_without_it: Run | None = None  # on the user's input, changed so as not to show the fault
    cause: LikelyCause | None = None

    @property
    def mends_own_input(self) -> bool:
        return self.own_without_it is not None and self.own_without_it.passed

    @property
    def description(self) -> Description:
        description = self.fault.describe(self)
        if not self.mends_own_input:
            return description
        change = self.fault.when_avoided
        conclusion = f"Your program is right on your own input {change}, so this is the bug to fix."
        return description._replace(afterthoughts=[*description.afterthoughts, conclusion])

    @property
    def accounts_for_own_error(self) -> bool:
        return self.mends_own_input or (self.cause is not None and self.cause.gives_own_answer)


def _error_of(run: Run) -> float:
    return math.inf if run.got is None else abs(run.got - run.expected)


def _by_own_error(
    own: Run, findings: list[Finding], is_alike: Callable[[Run, Run], bool]
) -> list[Finding]:
    """A fault accounts for the error that goes once it is avoided.

    One that cannot be avoided accounts for whatever the others leave.
    """
    avoided = [finding.own_without_it for finding in findings if finding.own_without_it]
    rest = min(map(_error_of, [own, *avoided]))

    def share_of(finding: Finding) -> float:
        if not finding.own_without_it:
            return rest
        error = _error_of(finding.own_without_it)
        return 0 if error == math.inf else _error_of(own) - error

    def importance(finding: Finding) -> tuple[bool, bool, float, bool]:
        share = share_of(finding)
        looks_the_same = share > 0 and is_alike(finding.run, own)
        return finding.accounts_for_own_error, looks_the_same, share, not finding.is_assumption

    ordered = sorted(findings, key=importance, reverse=True)
    # An assumption that holds for the user's input would only distract from their bug.
    return ordered[:1] + [each for each in ordered[1:] if share_of(each) or not each.is_assumption]


def in_order(
    trial: Trial,
    findings: Iterable[Finding],
    cause_of: Callable[[Run], LikelyCause | None],
    is_alike: Callable[[Run, Run], bool],
) -> list[Finding]:
    """Gives each finding its likely cause, and puts the one that spoils the user's answer first.

    Of findings with one cause only the first is kept. If it accounts for all of the user's error,
    it is the only one. `is_alike` says whether two runs look like the work of one fault.
    """
    named = [replace(finding, cause=cause_of(finding.run)) for finding in findings]
    if trial.own_failure:
        named = _by_own_error(trial.own_failure, named, is_alike)
    else:
        named.sort(key=lambda finding: finding.is_assumption)
    if named and named[0].accounts_for_own_error:
        return named[:1]
    distinct: list[Finding] = []
    for finding in named:
        told = [each.cause.mistake for each in distinct if each.cause]
        if not finding.cause or finding.cause.mistake not in told:
            distinct.append(finding)
    return distinct


def run_on_changed_own_input(trial: Trial, text: str | None) -> Run | None:
    """This is worth a run only if the solver fails on the user's input as it is."""
    return trial.run(text) if text and trial.own_failure else None
