"""The search for a small input that a solver gets wrong."""

import sys
from collections.abc import Callable, Iterable
from enum import Enum, auto
from itertools import chain, islice
from typing import NamedTuple

from aoc23._debug import card_cases, maze_cases
from aoc23._debug.catalogue import likely_mistakes
from aoc23._debug.mistake import Mistake
from aoc23._debug.runners import Outcome
from aoc23._debug.shrinking import shrink
from aoc23._solve import solve

_SMALL_SAMPLE = 12  # inputs that must all fail before their size is suspected
_MOST_TIMEOUTS = 2  # to sit through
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
    DEAF = auto()  # answers every input in one way


class Finding(NamedTuple):
    run: Run
    cause: Cause
    mistakes: list[Mistake]
    clue: str = ""  # a change to the input that makes the solver pass


class Trial:
    def __init__(self, day: int, part: int, runner: Callable[[str], Outcome]) -> None:
        self.day, self.part = day, part
        self.cases = card_cases if day == 7 else maze_cases
        self.runs: dict[str, Run] = {}
        self._runner = runner
        self._on_terminal = bool(sys.stderr and sys.stderr.isatty())

    def find_failure(self) -> Finding | None:
        try:
            failure = self._first_failure(chain(self.cases.pointed(), self.cases.full_size()))
            return failure and self._investigate(failure)
        finally:
            self._show_progress("")

    def _investigate(self, failure: Run) -> Finding:
        first = next(iter(self.runs.values()))
        if first.passed and not failure.outcome.timed_out:
            # Totals and lists left over from an earlier call are a common trap in notebooks.
            again = self._run_afresh(first.text)
            if not again.passed:
                return Finding(again, Cause.STATE, [])
        large = self._run(next(self.cases.full_size()))  # it also tells most mistakes apart
        if not first.passed and self._fails_all_small():
            if failure.outcome.got and len({run.outcome.got for run in self.runs.values()}) == 1:
                return Finding(failure, Cause.DEAF, [])
            if self._differs_at_full_size(failure, large):
                return self._judge_at_full_size(failure)
        if not failure.outcome.timed_out:
            original = failure
            text = shrink(failure.text, self.cases.smaller, lambda t: self._fails_like(t, original))
            failure = self.runs[text]
        mistakes = self._mistakes(failure, self.runs.values())
        return Finding(failure, Cause.RULES, mistakes, "" if mistakes else self._clue(failure))

    def _fails_all_small(self) -> bool:
        sample = islice(self.cases.pointed(), _SMALL_SAMPLE)
        return not any(self._has_patience() and self._run(text).passed for text in sample)

    def _differs_at_full_size(self, small: Run, large: Run) -> bool:
        """There it passes, fails in another manner, or makes a mistake that it does not here."""
        if not large.fails_like(small):
            return True
        there = set(self._mistakes(large, []))
        return bool(there) and there.isdisjoint(self._mistakes(small, []))

    def _judge_at_full_size(self, small: Run) -> Finding:
        enlarged = map(self.cases.enlarged, self.cases.pointed())
        failure = self._first_failure(chain(self.cases.full_size(), enlarged))
        if failure is None:
            return Finding(small, Cause.SIZE, [])
        return Finding(failure, Cause.RULES_AND_SIZE, self._mistakes(failure, []))

    def _mistakes(self, failure: Run, evidence: Iterable[Run]) -> list[Mistake]:
        if failure.outcome.got is None:
            return []
        answers = {run.text: run.outcome.got for run in evidence if run.outcome.got is not None}
        return likely_mistakes(self.day, self.part, failure.text, failure.outcome.got, answers)

    def _clue(self, failure: Run) -> str:
        changes = self.cases.near_misses(failure.text)
        passes = (clue for clue, text in changes if self._has_patience() and self._run(text).passed)
        return next(passes, "")

    def _first_failure(self, texts: Iterable[str]) -> Run | None:
        return next((run for run in map(self._run, texts) if not run.passed), None)

    def _fails_like(self, text: str, failure: Run) -> bool:
        return self._has_patience() and self._run(text).fails_like(failure)

    def _has_patience(self) -> bool:
        return sum(run.outcome.timed_out for run in self.runs.values()) < _MOST_TIMEOUTS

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
