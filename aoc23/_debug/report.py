"""What `check` has to say, as text and as data."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aoc23._debug.day import Finding
from aoc23._debug.own import OwnInput
from aoc23._debug.running.runner import Run
from aoc23._text import clipped, count_of, printable

_WIDTH = 80
_MOST_LINES = 24  # of an input that is shown


@dataclass(frozen=True)
class Failure:
    """One fault of a solver, with an input that shows it.

    `got` is None if the solver gave no number, or did not end well.
    """

    input: str
    expected: int
    got: int | float | None
    explanation: str


def fits_in_report(text: str) -> bool:
    return text.count("\n") <= _MOST_LINES


def wrapped(text: str, lead: str = "") -> str:
    """Lines after the first are code, which stays whole."""
    prose, *code = text.split("\n")
    hang = " " * len(lead)
    filled = textwrap.fill(
        prose,
        _WIDTH,
        initial_indent=lead,
        subsequent_indent=hang,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "\n".join([filled, *(f"{hang}  {line}" for line in code)])


def standing_of(answer: float, right: int) -> str:
    return "right" if answer == right else "too high" if answer > right else "too low"


def account_of(run: Run) -> str:
    if run.got is not None:
        return f"gave {run.got}"
    return (run.output and run.output.trouble) or "gave no answer"


def _error_of(run: Run) -> list[str]:
    if not run.output or not (run.output.trouble or run.got is None):
        return []
    return [clipped(line.expandtabs(), 160) for line in run.output.error]


def _indented(lines: Sequence[str], depth: int) -> Iterator[str]:
    return (" " * depth + line for line in lines)


@dataclass(frozen=True)
class Report:
    day: int
    part: int
    verdict: str
    findings: list[Finding]
    summary: Sequence[str] = ()
    own: OwnInput | None = None
    own_run: Run | None = None
    passed: Run | None = None  # any run that it did
    runs: int = 0
    cut_short: bool = False

    @property
    def answer(self) -> int | float | None:
        return self.own_run.got if self.own_run else None

    @property
    def error(self) -> list[str]:
        """The first failure's, if it crashed."""
        run = self.findings[0].run
        return _error_of(run) if run.output and run.output.trouble else []

    @property
    def failures(self) -> list[Failure]:
        return [
            Failure(
                run.given,
                run.expected,
                None if run.output and run.output.trouble else run.got,
                explanation,
            )
            for run, explanation, *_ in self.findings
        ]

    def __str__(self) -> str:
        faults = [finding for finding in self.findings if not finding.is_assumption]
        assumptions = [finding for finding in self.findings if finding.is_assumption]
        paragraphs = [self._headline()]
        for number, finding in enumerate(faults, 1):
            paragraphs.append(self._described(finding, f"{number}. " if faults[1:] else ""))
        if self.summary:
            paragraphs.append("\n".join(self.summary))
        if assumptions:
            heading = "Apart from that:" if faults else "No wrong rule was found, but:"
            listed = (self._described(finding, "- ") for finding in assumptions)
            paragraphs.append("\n".join([heading, *listed]))
        return "\n\n".join(paragraphs)

    def _headline(self) -> str:
        sentences = [f"Day {self.day}, part {self.part}: {self.verdict}."]
        name = printable(self.own.name) if self.own else ""
        if self.own and self.own.found:
            sentences.append(f"Your solver reads {name}.")
        if self.verdict == "right":
            sentences.append(f"It passed all {count_of(self.runs, 'run')}.")
        if self.cut_short:
            sentences.append("It is slow, so the search was cut short.")
        lines = [" ".join(sentences)]
        if run := self.own_run:
            judged = "" if run.got is None else f", which is {standing_of(run.got, run.expected)}"
            lines.append(f"On {name} it {account_of(run)}{judged}.")
        shown = [self.own_run, *(finding.run for finding in self.findings), self.passed]
        for run in shown if self.verdict != "unusable" else []:
            if run and run.line and run.output and not run.output.returned:
                lead = (
                    "Where it ends well, its" if self.own_run and run is not self.own_run else "Its"
                )
                lines.append(f'{lead} answer is read from the line "{clipped(run.line, 60)}".')
                break
        return "\n".join(map(wrapped, lines))

    def _described(self, finding: Finding, lead: str) -> str:
        run, depth = finding.run, len(lead)
        is_first, error = finding is self.findings[0], _error_of(run)
        trouble = run.output.trouble if run.output else ""
        if is_first and error:
            lines = [wrapped(f"It {trouble}:" if trouble else "Its output ends:", lead)]
            lines += [*_indented(error, depth + 2), wrapped(finding.explanation, " " * depth)]
        else:
            message = clipped(run.output.message, 160) if run.output else ""
            ending = f" It {trouble}{': ' if message else '.'}{message}" if trouble else ""
            lines = [wrapped(finding.explanation + ending, lead)]
        needs_example = is_first or (finding.picture and not finding.is_assumption)
        if self.verdict != "unusable" and run.failed and needs_example:
            lines += self._example(finding, " " * depth)
        return "\n".join(lines)

    def _example(self, finding: Finding, lead: str) -> list[str]:
        run = finding.run
        picture = finding.picture or (run.text.splitlines() if fits_in_report(run.text) else [])
        if self.own_run and run.is_large and run.expected == self.own_run.expected:
            return [wrapped("It showed on your own input.", lead)]
        where = "Here" if picture else f"On an input of {run.text.count(chr(10)):,} lines"
        outcome = f"{where} the answer is {run.expected}, but it {account_of(run)}"
        return [
            wrapped(outcome + (":" if picture else "."), lead),
            *_indented(picture, len(lead) + 2),
        ]
