"""Tries one part of a solver on inputs, for the search."""

import math
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from aoc23_check.inputs import Saved, is_large
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import Number, values_in
from aoc23_check.solver.outcome import Outcome, Symptom
from aoc23_check.solver.python.record import CellError
from aoc23_check.steps.calibration import Setup

Item = TypeVar("Item")


class Quality(IntEnum):
    """How far a solver got on one input."""

    NO_ANSWER = 0
    WRONG_ANSWER = 1
    RIGHT_ANSWER = 2


class Run(NamedTuple):
    """An outcome, read as an answer to one part."""

    text: str  # tidy
    given: Saved  # as the solver got it
    expected: int
    outcome: Outcome
    number: Number | None = None  # the solver's answer
    is_judged: bool = True  # if not, it has neither passed nor failed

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
    def quality(self) -> Quality:
        if self.passed:
            return Quality.RIGHT_ANSWER
        return Quality.WRONG_ANSWER if self.number else Quality.NO_ANSWER

    @property
    def symptom(self) -> Symptom | None:
        """This says why there is no answer. It is None if there is one."""
        return None if self.number else self.outcome.symptom

    @property
    def is_too_high(self) -> bool:
        return self.got is not None and self.got > self.expected

    @property
    def error(self) -> float:
        return math.inf if self.got is None else abs(self.got - self.expected)

    @property
    def is_slow(self) -> bool:
        """The solver may only need more time."""
        return self.outcome.timed_out and is_large(self.text)

    def fails_like(self, other: "Run") -> bool:
        """Says whether both give a wrong number, or both give none for the same reason."""
        return self.failed and self.symptom == other.symptom

    def errs_like(self, other: "Run") -> bool:
        """This is stricter than `fails_like`: two numbers must be wrong in the same direction."""
        return self.fails_like(other) and self.is_too_high == other.is_too_high


# This stands for a run that could not be made.
NOT_RUN = Run("", Saved(""), 0, Outcome(), is_judged=False)


class Trial:
    """The runs of one part. If its answer has no place, only crashes count as failures."""

    def __init__(self, setup: Setup, part: int) -> None:
        self.setup = setup
        self.part = part
        place = setup.places.get(part)
        self.place = place if isinstance(place, Place) else None
        self.was_cut_short = False  # some runs were left out for lack of time
        self._runs: dict[str, Run] = {}
        self.own_run: Run | None = None  # on the user's input, in the form of all the others
        self.own_run_as_saved: Run | None = None  # on the same, byte for byte

    def begin(self) -> None:
        """Judges the user's own input and the probes."""
        if own := self.setup.own_input:
            self.own_run_as_saved = self.run_as(own.tidy, own.saved)
            self.own_run = self.run(own.tidy)
        for text in self.setup.probes:
            self.run(text)

    @property
    def runs(self) -> list[Run]:
        return list(self._runs.values())

    @property
    def own_failure(self) -> Run | None:
        """This is the run on the user's input, if that has failed."""
        return self.own_run if self.own_run and self.own_run.failed else None

    @property
    def is_wrong_on_own_input(self) -> bool:
        return self.own_run_as_saved is not None and self.own_run_as_saved.failed

    def expected(self, text: str) -> int:
        return self.setup.puzzle.answers(text)[self.part - 1]

    def run(self, text: str) -> Run:
        if text not in self._runs:
            runner = self.setup.runner
            given = self.setup.form.applied_to(text)
            has_failed = any(run.failed for run in self._runs.values())
            if runner.is_out_of_time(has_failed) and not runner.remembers(self.setup.solver, given):
                self.was_cut_short = True
                return NOT_RUN
            self._runs[text] = self.run_as(text, given)
        return self._runs[text]

    def run_as(self, text: str, given: Saved) -> Run:
        """Runs an input in a form of its own."""
        return self._judged(text, given, self.setup.runner.outcome(self.setup.solver, given))

    def repeat(self, run: Run) -> Run:
        """Runs the solver once more, whatever is remembered."""
        return self._judged(
            run.text, run.given, self.setup.runner.run(self.setup.solver, run.given)
        )

    def _judged(self, text: str, given: Saved, outcome: Outcome) -> Run:
        expected = self.expected(text)
        if not self.place:
            outcome = outcome.at_worst
            return Run(text, given, expected, outcome, is_judged=not outcome.finished)
        run = Run(text, given, expected, outcome, self.place.read(outcome))
        if not run.number and (errors := self._errors_behind(outcome)):
            return run._replace(outcome=outcome.blaming(errors))
        if self.place.has_moved_in(outcome) and expected in values_in(outcome):
            # The right number is there, but it may or may not be meant as the answer.
            return Run(text, given, expected, outcome, is_judged=False)
        return run

    def _errors_behind(self, outcome: Outcome) -> Sequence[CellError]:
        """An error that a notebook also raises when it gives its answer is only a last resort."""
        outcomes = (sample.outcome for sample in self.setup.samples)
        answering = (each for each in outcomes if self.place and self.place.read(each))
        usual = next(answering, Outcome()).notebook
        return outcome.notebook.errors_beyond(usual) or outcome.notebook.errors

    def first_failure(self, texts: Iterable[str]) -> Run | None:
        return next((run for run in map(self.run, texts) if run.failed), None)

    def affordable(self, items: Iterable[Item], *, large: bool) -> Iterator[Item]:
        """Yields as many large or extra inputs as the budget allows, the same for both parts."""
        runner = self.setup.runner
        seconds = runner.budget.large_inputs if large else runner.budget.extra_inputs
        for count, item in enumerate(items):
            if count * runner.quickest_run(large=large) >= seconds:
                return
            yield item
