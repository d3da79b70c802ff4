"""What `aoc23.check` returns or raises, and how that shows in IPython."""

from collections.abc import Sequence
from typing import Any, Self

from aoc23_check.progress import kernel_shell
from aoc23_check.report.layout import as_html, as_text, summary_of
from aoc23_check.report.part import failures_of
from aoc23_check.report.report import Failure, Report, failed


class RunCount(int):
    """The number of runs that a right solver took. In IPython it shows as the report."""

    _text = ""

    @classmethod
    def of(cls, reports: Sequence[Report]) -> Self:
        count = cls(reports[0].trial.clock.run_count)
        count._text = as_text(reports)
        return count

    def __reduce__(self) -> tuple[object, ...]:
        return int, (int(self),)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:  # noqa: ANN401
        printer.text(self._text or repr(self))


class WrongAnswer(AssertionError):
    """`check` has a verdict other than "right": its `verdict` is "wrong", "fragile" or "unusable".

    `part` is the part that is not right, or the worse of two. `answer` is the solver's number for
    your own input, or None. `failures` has one item, with an `input`, the `expected` answer, what
    the solver `got`, an `explanation`, and a `twin` that passes. The first three are also here.
    """

    __module__ = "aoc23"
    __slots__ = ("_is_shown", "_reports")  # which keeps them out of pickles

    _reports: Sequence[Report]
    _is_shown: bool
    input: str | None
    expected: int | None
    got: int | float | None
    # These have defaults, since older pickles lack them.
    verdict: str = "wrong"
    answer: int | float | None = None
    failures: Sequence[Failure] = ()
    part: int | None = None

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of our frames. A notebook gets the report too."""
        shell = kernel_shell()
        if not shell or not hasattr(self, "_reports"):
            return [str(self)]
        if not self._is_shown:  # IPython asks twice
            shell.display_pub.publish(
                {"text/html": as_html(self._reports), "text/plain": str(self)}
            )
            self._is_shown = True
        return [f"WrongAnswer: {summary_of(self._reports)}"]


def wrong_answer(reports: Sequence[Report]) -> WrongAnswer:
    report = failed(reports)[0]
    error = WrongAnswer(as_text(reports))
    error._reports = reports
    error._is_shown = False
    error.part = report.trial.part
    error.verdict = report.verdict.value
    error.answer = report.answer
    error.failures = failures_of(report)
    error.input = error.failures[0].input
    error.expected = error.failures[0].expected
    error.got = error.failures[0].got
    return error
