"""What `check` has to say of one part, as text, as HTML and as data."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from html import escape
from typing import NamedTuple, TypeAlias

from aoc23._debug.days import DAYS
from aoc23._debug.finding import Finding
from aoc23._debug.running.inputs import OwnInput
from aoc23._debug.running.trial import Run
from aoc23._debug.side_by_side import Side, side_by_side
from aoc23._text import clipped, count_of, printable

_WIDTH = 80
_MOST_EXAMPLES = 2


@dataclass(frozen=True)
class Failure:
    """One fault of a solver, with an input that shows it.

    `got` is None if the solver gave no number, or did not end well. `twin` is a similar input that
    the solver gets right, or None.
    """

    input: str
    expected: int
    got: int | float | None
    explanation: str
    twin: str | None = None


class _Code(NamedTuple):
    lines: Sequence[str]


class _Example(NamedTuple):
    sides: Sequence[Side]


# A str is a paragraph, and an empty one a gap.
_Block: TypeAlias = str | _Code | _Example


def wrapped(text: str, lead: str = "") -> str:
    hang = " " * len(lead)
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=lead,
        subsequent_indent=hang,
        break_long_words=False,
        break_on_hyphens=False,
    )


def standing_of(answer: float, right: int) -> str:
    return "right" if answer == right else "too high" if answer > right else "too low"


def _ending_of(run: Run, where: str) -> Iterator[_Block]:
    """How a run ended, unless it did so with an answer."""
    if run.is_judged and not (run.number and run.outcome.finished):
        words = [clipped(line.expandtabs(), 160) for line in run.outcome.last_words]
        yield f"{where} it {run.outcome.trouble or 'gave no answer'}{':' if words else '.'}"
        yield _Code(words)


@dataclass(frozen=True)
class Report:
    day: int
    part: int
    verdict: str
    findings: Sequence[Finding]
    runs: int
    own: OwnInput | None = None
    own_run: Run | None = None  # on that input as it is saved
    notes: Sequence[str] = ()

    @property
    def answer(self) -> int | float | None:
        return self.own_run.got if self.own_run else None

    @property
    def failures(self) -> list[Failure]:
        failures = []
        for finding in self.findings:
            run, twin = finding.run, finding.twin and finding.twin.given.text
            got = run.got if run.outcome.finished else None
            explanation = "\n".join([finding.explanation, *finding.table])
            failures.append(Failure(run.given.text, run.expected, got, explanation, twin))
        return failures

    def as_json(self) -> dict[str, object]:
        data = {key: getattr(self, key) for key in ["day", "part", "verdict", "answer", "runs"]}
        return data | {"failures": list(map(asdict, self.failures))}

    @property
    def headline(self) -> str:
        headline, run = f"Day {self.day}, part {self.part}: {self.verdict}.", self.own_run
        if not self.own or not run:
            return headline
        name = printable(self.own.name)
        if run.passed:
            return f"{headline} Its answer for {name} is right."
        if run.got is None:
            return f"{headline} On {name} it {run.account}."
        return f"{headline} On {name} it gave {run.got}, which is {standing_of(run.got, run.expected)}."

    def _blocks(self) -> Iterator[_Block]:
        yield " ".join([self.headline, *self.notes])
        own = self.own_run
        if own and own.symptom and not own.fails_like(self.findings[0].run):
            yield from _ending_of(own, "There")
        for number, finding in enumerate(self.findings, 1):
            yield ""
            yield f"{number}. {finding.explanation}" if self.findings[1:] else finding.explanation
            yield _Code(finding.table)
            if self.verdict == "unusable":
                yield from _ending_of(finding.run, "When it was run,")
            elif number <= _MOST_EXAMPLES:
                yield from self._example(finding)

    def _example(self, finding: Finding) -> Iterator[_Block]:
        run, twin = finding.run, finding.twin
        if run.failed:
            gives = f"gives {run.got}" if run.number else "fails"
            caption = (
                f"It {gives}{self._unless_own(run, ', not ' if run.number else '; the answer is ')}"
            )
            sides = [Side(caption, run.text, (twin or run).text, self.part, finding.counted)]
            if twin and twin.text != run.text:
                sides.append(
                    Side(
                        f"It is right{self._unless_own(twin, ', with ')}",
                        twin.text,
                        run.text,
                        self.part,
                    )
                )
            yield _Example(sides)
        yield from _ending_of(run, "On the failing input" if run.failed else "After the answer")

    def _unless_own(self, run: Run, lead: str) -> str:
        """The answer to the user's own input is for them to find."""
        return (
            ""
            if self.own_run and run.expected == self.own_run.expected
            else f"{lead}{run.expected}"
        )

    def _lines_of(self, block: _Code | _Example) -> Sequence[str]:
        if isinstance(block, _Code):
            return block.lines
        panels = []
        for side in block.sides:
            too_large = f"(an input of {count_of(len(side.text.splitlines()), 'line')})"
            panels.append([f"{side.caption}:", *(DAYS[self.day].as_text(side) or [too_large])])
        lines = side_by_side(panels)
        if max(map(len, lines)) > _WIDTH:
            return [line for panel in panels for line in ["", *panel]]
        return ["", *lines]

    def __str__(self) -> str:
        lines = []
        for block in self._blocks():
            if isinstance(block, str):
                lines.append(wrapped(block))
            else:
                lines += (f"  {line}".rstrip() for line in self._lines_of(block))
        return "\n".join(lines)

    def _html_of(self, block: _Block) -> str:
        if isinstance(block, str):
            return f'<p style="max-width:60em">{escape(block)}</p>' if block else ""
        if isinstance(block, _Example):
            with suppress(ImportError):
                figures = (
                    f"<div><p><b>{side.caption}</b></p>{DAYS[self.day].as_html(side)}</div>"
                    for side in block.sides
                )
                return f'<div style="display:flex;flex-wrap:wrap;gap:0 2em;margin-bottom:1em">{"".join(figures)}</div>'
        text = "\n".join(self._lines_of(block))
        return f"<pre>{escape(text)}</pre>" if text else ""

    def as_html(self) -> str:
        # Jupyter would take text between two $ signs for mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(map(self._html_of, self._blocks()))}</div>'
