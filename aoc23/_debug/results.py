"""What `aoc23.check` returns or raises, and how that shows in IPython."""

import sys
from collections.abc import Sequence
from typing import Any, Self

from aoc23._debug.report import Failure, Report


class Runs(int):
    """The number of runs that a right solver took. In IPython it shows as the report."""

    _text = ""

    @classmethod
    def of(cls, reports: Sequence[Report]) -> Self:
        runs = cls(reports[-1].runs)
        runs._text = "\n".join(map(str, reports))
        return runs

    def __reduce__(self) -> tuple[object, ...]:
        return int, (int(self),)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:  # noqa: ANN401
        printer.text(self._text or repr(self))


class WrongAnswer(AssertionError):
    """`check` has a verdict other than "right": its `verdict` is "wrong", "fragile" or "unusable".

    `part` is the first part that is not right. `answer` is the solver's number for your own input,
    or None. `failures` has one item for each fault, with an `input`, the `expected` answer, what
    the solver `got`, an `explanation`, and a `twin` that passes. The first three are also here, as
    those of the first failure.
    """

    __module__ = "aoc23"
    __slots__ = ("_reports",)  # which keeps them out of pickles

    _reports: Sequence[Report]
    input: str
    expected: int
    got: int | float | None
    # With defaults, since older pickles lack them.
    verdict: str = "wrong"
    answer: int | float | None = None
    failures: Sequence[Failure] = ()
    part: int | None = None

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of our frames. A notebook gets the report too."""
        shell, reports = sys.modules["IPython"].get_ipython(), getattr(self, "_reports", None)
        if not reports or not hasattr(shell, "kernel"):
            return [str(self)]
        del self._reports  # IPython asks twice
        page = "".join(report.as_html() for report in reports)
        shell.display_pub.publish({"text/html": page, "text/plain": str(self)})
        return [f"WrongAnswer: part {self.part} is {self.verdict}"]


def wrong_answer(reports: Sequence[Report], footnotes: Sequence[str]) -> WrongAnswer:
    report = next(report for report in reports if report.verdict != "right")
    error = WrongAnswer("\n\n".join([*map(str, reports), *footnotes]))
    error._reports, error.part, error.verdict = reports, report.part, report.verdict
    error.answer, error.failures = report.answer, report.failures
    first = error.failures[0]
    error.input, error.expected, error.got = first.input, first.expected, first.got
    # With the frames of a solver that raised, a debugger lands in them.
    return error.with_traceback(report.findings[0].run.outcome.traceback)
