"""One fault of a solver, and what both days do with a list of them."""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import NamedTuple

from aoc23._chart import Position
from aoc23._debug.running.trial import Run, Trial

_NO_ANSWER = 10**18  # as an error, larger than any wrong number's


class Finding(NamedTuple):
    run: Run  # shows the fault
    explanation: str = ""  # each line is a paragraph; one that is indented stays as it is
    twin: Run | None = None  # a run like it that passed
    is_assumption: bool = False  # the puzzle's rules are kept where that holds
    own_without_it: str | None = None  # the user's input, changed so that the fault does not show
    counted: Collection[Position] | None = None  # by a known mistake, in the failing maze

    def adding(self, paragraph: str) -> "Finding":
        return self._replace(explanation=f"{self.explanation}\n{paragraph}".strip())


def _error_of(run: Run) -> float:
    return _NO_ANSWER if run.got is None else abs(run.got - run.expected)


def by_own_error(trial: Trial, findings: Sequence[Finding], if_mended: str) -> list[Finding]:
    """The fault that accounts for most of the user's own error comes first.

    A fault accounts for what goes once it is avoided, and any that cannot be avoided for the rest.
    One that accounts for all gets the sentence `if_mended`.
    """
    own = trial.own
    if not own or not own.failed:
        return sorted(findings, key=lambda finding: finding.is_assumption)
    runs = [trial.run(finding.own_without_it or own.text) for finding in findings]
    rest = min(map(_error_of, [own, *runs]))
    weighed = []
    for finding, run in zip(findings, runs, strict=True):
        share = _error_of(own) - _error_of(run) if finding.own_without_it else rest
        weight = share > 0 and finding.run.fails_like(own), share, not finding.is_assumption
        weighed.append((weight, finding.adding(if_mended) if run.passed else finding))
    return [finding for _, finding in sorted(weighed, key=itemgetter(0), reverse=True)]
