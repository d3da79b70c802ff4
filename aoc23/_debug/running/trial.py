"""Tries one part of a solver on inputs, for the search."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from aoc23._debug.running.calibration import Setup, Task
from aoc23._debug.running.inputs import Saved, is_large
from aoc23._debug.running.outcome import Outcome
from aoc23._debug.running.printout import Number

Item = TypeVar("Item")


def standing_of(answer: float, right: int) -> str:
    return "right" if answer == right else "too high" if answer > right else "too low"


class Run(NamedTuple):
    text: str  # tidy
    given: Saved  # as the solver got it
    expected: int
    outcome: Outcome
    number: Number | None = None  # its answer
    is_judged: bool = True  # it was run, and it crashed or we know where to look for its answer

    @property
    def got(self) -> int | float | None:
        return self.number.value if self.number else None

    @property
    def passed(self) -> bool:
        return self.got == self.expected

    @property
    def failed(self) -> bool:
        return self.is_judged and not self.passed

    @property
    def grade(self) -> int:
        """A wrong answer is better than none."""
        return self.passed + (self.got is not None)

    @property
    def symptom(self) -> object:
        """Why there is no answer, or None if there is one."""
        return None if self.number else self.outcome.symptom

    def fails_like(self, other: "Run") -> bool:
        return self.failed and self.symptom == other.symptom

    @property
    def is_slow(self) -> bool:
        """It may only need more time."""
        return self.outcome.timed_out and is_large(self.text)

    @property
    def account(self) -> str:
        """To follow the word "It". It does not give the answer away."""
        if self.passed:
            return "was right"
        return f"gave {self.got}" if self.number else self.outcome.trouble or "gave no answer"

    @property
    def standing(self) -> str:
        return "missing" if self.got is None else standing_of(self.got, self.expected)

    @property
    def success(self) -> str:
        """For a run that did better than another."""
        return "is right" if self.passed else "gives an answer"


# Stands for a run that could not be made.
NOT_RUN = Run("", Saved(""), 0, Outcome(), is_judged=False)


class Trial:
    def __init__(self, task: Task, setup: Setup, part: int) -> None:
        self.task, self.setup, self.part = task, setup, part
        self.reader = setup.readers.get(part)
        self.cut_short = False  # some runs were left out for lack of time
        self._runs: dict[str, Run] = {}
        self.own: Run | None = None  # on the user's input, in the form of all the others
        self.as_saved: Run | None = None  # on the same, byte for byte
        if task.own:
            self.as_saved = self.run_as(task.own.tidy, task.own.saved)
            self.own = self.run(task.own.tidy)
        for text in setup.probes:
            self.run(text)

    @property
    def runs(self) -> list[Run]:
        return list(self._runs.values())

    def run(self, text: str) -> Run:
        if text not in self._runs:
            runner, given = self.task.runner, self.setup.form.applied_to(text)
            has_failed = any(run.failed for run in self._runs.values())
            if runner.is_out_of_time(has_failed) and not runner.remembers(self.task.solver, given):
                self.cut_short = True
                return NOT_RUN
            self._runs[text] = self.run_as(text, given)
        return self._runs[text]

    def run_as(self, text: str, given: Saved, *, afresh: bool = False) -> Run:
        """In a form of its own."""
        run = self.task.runner.run if afresh else self.task.runner.outcome
        outcome = run(self.task.solver, given)
        expected = self.task.solve(text)[self.part - 1]
        if not self.reader:
            return Run(text, given, expected, outcome, is_judged=not outcome.finished)
        return Run(text, given, expected, outcome, self.reader.read(outcome, expected))

    def first_failure(self, texts: Iterable[str]) -> Run | None:
        return next((run for run in map(self.run, texts) if run.failed), None)

    def affordable(self, items: Iterable[Item], *, large: bool) -> Iterator[Item]:
        """As many large or extra inputs as the budget allows. Both parts get the same number."""
        runner = self.task.runner
        seconds = runner.budget.large_inputs if large else runner.budget.extra_inputs
        for count, item in enumerate(items):
            if count * min(runner.durations[large], default=0) >= seconds:
                return
            yield item
