"""The search for a small input that a solver gets wrong."""

import sys
from collections.abc import Callable, Iterable
from enum import Enum, auto
from itertools import chain, islice
from typing import NamedTuple

from aoc23._debug import card_cases, maze_cases
from aoc23._debug.runners import Outcome
from aoc23._debug.shrinking import shrink
from aoc23._solve import solve

_MOST_TIMEOUTS = 2  # to sit through while shrinking another kind of failure
_MOST_SHOWN = 2000  # characters of the input, on Ctrl-C


class Run(NamedTuple):
    text: str
    expected: int
    outcome: Outcome

    @property
    def passed(self) -> bool:
        return self.outcome.got == self.expected

    def fails_like(self, other: "Run") -> bool:
        """Both give a wrong number, both crash, or both time out."""
        manners = {(run.outcome.got is None, run.outcome.timed_out) for run in (self, other)}
        return not self.passed and len(manners) == 1


class Cause(Enum):
    RULES = auto()  # an ordinary bug
    SIZE = auto()  # right on every full-size input, and only on those
    RULES_AND_SIZE = auto()  # takes only full-size inputs, and gets one of them wrong
    STATE = auto()  # answers one input in two ways


class Finding(NamedTuple):
    run: Run
    cause: Cause


class Trial:
    def __init__(self, day: int, part: int, runner: Callable[[str], Outcome]) -> None:
        self.day, self.part = day, part
        self.cases = card_cases if day == 7 else maze_cases
        self.runs: dict[str, Run] = {}
        self._runner = runner
        self._on_terminal = bool(sys.stderr and sys.stderr.isatty())

    def find_failure(self) -> Finding | None:
        try:
            return self._search()
        finally:
            self._show_progress("")

    def _search(self) -> Finding | None:
        failure = self._first_failure(chain(self.cases.pointed(), self.cases.full_size()))
        if failure is None:
            return None
        if repeat := self._changed_answer(failure):
            return Finding(repeat, Cause.STATE)
        if self._depends_on_size(failure):
            enlarged = (next(self.cases.enlarged(text)) for text in self.cases.pointed())
            larger = self._first_failure(chain(self.cases.full_size(), enlarged))
            return Finding(larger, Cause.RULES_AND_SIZE) if larger else Finding(failure, Cause.SIZE)
        if failure.outcome.timed_out:
            return Finding(failure, Cause.RULES)
        self._run(next(self.cases.full_size()))  # one large answer tells most mistakes apart
        text = shrink(failure.text, self.cases.smaller, lambda t: self._still_fails(t, failure))
        return Finding(self.runs[text], Cause.RULES)

    def _first_failure(self, texts: Iterable[str]) -> Run | None:
        return next((run for run in map(self._run, texts) if not run.passed), None)

    def _changed_answer(self, failure: Run) -> Run | None:
        """Totals and lists left over from an earlier call are a common trap in notebooks."""
        if failure.outcome.timed_out:
            return None
        first = next(iter(self.runs.values()))
        again = self._run_afresh(first.text)
        return again if first.passed and not again.passed else None

    def _depends_on_size(self, failure: Run) -> bool:
        larger = chain(self.cases.enlarged(failure.text), islice(self.cases.full_size(), 2))
        return not any(self._run(text).fails_like(failure) for text in larger)

    def _still_fails(self, text: str, failure: Run) -> bool:
        timeouts = sum(run.outcome.timed_out for run in self.runs.values())
        return timeouts < _MOST_TIMEOUTS and self._run(text).fails_like(failure)

    def _run(self, text: str) -> Run:
        if text not in self.runs:
            self.runs[text] = self._run_afresh(text)
        return self.runs[text]

    def _run_afresh(self, text: str) -> Run:
        self._show_progress(f"Checking day {self.day}, part {self.part}: run {len(self.runs) + 1}")
        try:
            return Run(text, solve(self.day, text)[self.part - 1], self._runner(text))
        except KeyboardInterrupt as interrupt:
            cut = "...\n" if len(text) > _MOST_SHOWN else ""
            interrupt.add_note(f"The solver was working on this input:\n{text[:_MOST_SHOWN]}{cut}")
            raise

    def _show_progress(self, message: str) -> None:
        if self._on_terminal:
            print(f"\r{message:50}\r", end="", file=sys.stderr, flush=True)
