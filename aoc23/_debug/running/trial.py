"""Tries one part of a solver on inputs, for the search."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from aoc23._debug.running.calibration import Setup, Task
from aoc23._debug.running.inputs import Saved
from aoc23._debug.running.outcome import Outcome
from aoc23._debug.running.printout import Number

Item = TypeVar("Item")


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
    def account(self) -> str:
        """To follow the word "It"."""
        return f"gave {self.got}" if self.number else self.outcome.trouble or "gave no answer"


# Stands for a run that could not be made.
NOT_RUN = Run("", Saved(""), 0, Outcome(), is_judged=False)


class Trial:
    def __init__(self, task: Task, setup: Setup, part: int) -> None:
        self._task, self._form, self.part = task, setup.form, part
        self.reader = setup.readers.get(part)
        self.cut_short = False  # some runs were left out for lack of time
        self._runs: dict[str, Run] = {}
        # The user's input, in the form of all the others.
        self.own = self.run(task.own.tidy) if task.own else None
        for text in setup.probes:
            self.run(text)

    @property
    def runs(self) -> list[Run]:
        return [run for run in self._runs.values() if run.is_judged]

    def run(self, text: str) -> Run:
        if text not in self._runs:
            runner, given = self._task.runner, self._form.applied_to(text)
            if not runner.remembers(self._task.solver, given) and self._is_out_of_time():
                self.cut_short = True
                return NOT_RUN
            self._runs[text] = self.run_as(text, given)
        return self._runs[text]

    def _is_out_of_time(self) -> bool:
        runner = self._task.runner
        has_failed = any(run.failed for run in self._runs.values())
        return runner.spent > runner.budget.search * (2 if has_failed else 1)

    def run_as(self, text: str, given: Saved) -> Run:
        """In a form of its own."""
        return self._judged(text, given, self._task.runner.outcome(self._task.solver, given))

    def repeat(self, run: Run) -> Run:
        return self._judged(
            run.text, run.given, self._task.runner.repeat(self._task.solver, run.given)
        )

    def _judged(self, text: str, given: Saved, outcome: Outcome) -> Run:
        expected = self._task.solve(text)[self.part - 1]
        if not self.reader:
            return Run(text, given, expected, outcome, is_judged=not outcome.finished)
        return Run(text, given, expected, outcome, self.reader.read(outcome, expected))

    def first_failure(self, texts: Iterable[str]) -> Run | None:
        return next((run for run in map(self.run, texts) if run.failed), None)

    def affordable(self, items: Iterable[Item], *, large: bool) -> Iterator[Item]:
        """As many large or extra inputs as the budget allows. Both parts get the same number."""
        runner = self._task.runner
        seconds = runner.budget.large_inputs if large else runner.budget.extra_inputs
        for count, item in enumerate(items):
            if count * min(runner.durations[large], default=0) >= seconds:
                return
            yield item
