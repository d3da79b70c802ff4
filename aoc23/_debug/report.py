"""What `check` has to say of one part, as text, as HTML and as data."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import reduce
from html import escape
from typing import TypeAlias

from aoc23._debug.days import DAYS
from aoc23._debug.finding import Finding
from aoc23._debug.running.inputs import OwnInput
from aoc23._debug.running.trial import Run
from aoc23._debug.side_by_side import Side, differences, side_by_side
from aoc23._text import clipped, printable

_WIDTH = 80
_IN_A_ROW = "display:flex;flex-wrap:wrap;gap:2em;margin:1em 0"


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


# A str is a paragraph, or a line that stays as it is if it is indented. A list is an example.
_Block: TypeAlias = str | list[Side]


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


def _ending_of(run: Run, where: str) -> Iterator[str]:
    """How a run ended, unless it did so with an answer."""
    if run.is_judged and not (run.number and run.outcome.finished):
        words = run.outcome.last_words
        yield f"On {where} it {run.outcome.trouble or 'gave no answer'}{':' if words else '.'}"
        yield from (f"  {clipped(line.expandtabs(), 160)}" for line in words)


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
    is_like_part_1: bool = False  # so its findings need not be shown again

    @property
    def answer(self) -> int | float | None:
        return self.own_run.got if self.own_run else None

    @property
    def failures(self) -> list[Failure]:
        failures = []
        for finding in self.findings:
            run, twin = finding.run, finding.twin and finding.twin.given.text
            got = run.got if run.outcome.finished else None
            failures.append(Failure(run.given.text, run.expected, got, finding.explanation, twin))
        return failures

    def as_json(self) -> dict[str, object]:
        data = {key: getattr(self, key) for key in ["day", "part", "verdict", "answer", "runs"]}
        return data | {"failures": list(map(asdict, self.failures))}

    def _headline(self) -> Iterator[str]:
        yield f"Day {self.day}, part {self.part}: {self.verdict}."
        if self.own and (run := self.own_run):
            standing = f", which is {run.standing}" if run.number and run.failed else ""
            yield f"On {printable(self.own.name)} it {run.account}{standing}."
        yield from self.notes

    def _blocks(self) -> Iterator[_Block]:
        yield " ".join(self._headline())
        if self.is_like_part_1:
            yield "It also fails on the inputs that are shown for part 1."
            return
        for number, finding in enumerate(self.findings, 1):
            lead = f"{number}. " if self.findings[1:] else ""
            yield from ["", *(lead + finding.explanation).splitlines()]
            is_unusable = self.verdict == "unusable"
            if finding.run.failed and not is_unusable:
                yield self._example(finding)
            yield from _ending_of(finding.run, "a small input" if is_unusable else "that input")

    def _example(self, finding: Finding) -> list[Side]:
        run, twin = finding.run, finding.twin or finding.run
        changed = differences(run.text, twin.text)
        caption = f"It gives {run.got}" if run.number else "It fails"
        if not self.own_run or run.expected != self.own_run.expected:  # that is for them to find
            caption += f"; the answer is {run.expected}"
        sides = [Side(caption, run.text, changed, self.part, finding.counted)]
        if twin.text != run.text:
            sides.append(Side("It is right", twin.text, changed, self.part))
        return sides

    def _as_text(self, block: _Block) -> str:
        if isinstance(block, str):
            return block if block.startswith(" ") else wrapped(block)
        panels = []
        for side in block:
            too_large = f"(an input of {len(side.text.splitlines()):,} lines)"
            panels.append([f"{side.caption}:", *(DAYS[self.day].as_text(side) or [too_large])])
        return "\n".join(f"  {line}".rstrip() for line in ["", *reduce(side_by_side, panels)])

    def __str__(self) -> str:
        return "\n".join(map(self._as_text, self._blocks()))

    def _as_html(self, block: _Block) -> str:
        if isinstance(block, str) and not block.startswith(" "):
            return f'<p style="max-width:60em">{escape(block)}</p>'
        if isinstance(block, list):
            with suppress(ImportError):
                figures = (
                    f"<div><p><b>{s.caption}</b></p>{DAYS[self.day].as_html(s)}</div>"
                    for s in block
                )
                return f'<div style="{_IN_A_ROW}">{"".join(figures)}</div>'
        return f'<pre style="margin:0 2em">{escape(self._as_text(block))}</pre>'

    def as_html(self) -> str:
        # Jupyter would take the text between two $ signs for mathematics.
        body = "".join(map(self._as_html, self._blocks()))
        return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'
