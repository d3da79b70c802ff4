"""From a text to a run, cached and timed. Nothing else runs the solver."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Self, TypeVar

from aoc23 import solve
from aoc23_check.clock import Clock
from aoc23_check.inputs import Form, OwnInput, Saved
from aoc23_check.progress import Progress
from aoc23_check.reading.answer import Doubt
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import values_in
from aoc23_check.reading.run import NOT_RUN, Run
from aoc23_check.request import Request
from aoc23_check.solver.outcome import Outcome
from aoc23_check.solver.solver import Solver

Item = TypeVar("Item")

_MOST_SHOWN = 400  # characters of the input, on Ctrl-C


class Trial:
    """A check has one, and a copy for each part. They share their outcomes and their clock."""

    solver: Solver

    def __init__(self, request: Request) -> None:
        self.request = request
        self.clock = Clock(request.timeout)
        self.progress = Progress()
        self._outcomes: dict[Saved, Outcome] = {}
        # The start learns these.
        self.own_input = request.own_input
        self.unread_input: OwnInput | None = None  # of full size, if the solver reads a small one
        # The calibration learns these.
        self.form = Form()  # in which the solver does best
        self.first_runs: Sequence[Run] = ()  # on the user's input and on the probes
        self.reads_input = False
        self.places: Mapping[int, Place | Doubt] = {}  # of each part that it answers, or may answer
        # These are of one part. If its answer has no place, only crashes count as failures.
        self.part = request.parts[0]
        self.place: Place | None = None
        self.own = NOT_RUN  # on the user's input, byte for byte
        self._seconds_spent = 0.0  # on its runs, and on those before the parts were known
        self.was_cut_short = False  # some runs were left out for lack of time
        self._runs: dict[str, Run] = {}

    def use(self, solver: Solver) -> None:
        self.solver = solver
        self._outcomes.clear()

    def of_part(self, part: int) -> Self:
        """Returns a copy that has judged the user's own input and the probes."""
        trial = copy.copy(self)
        place = self.places.get(part)
        trial.part = part
        trial.place = place if isinstance(place, Place) else None
        trial._runs = {}
        if own := self.own_input:
            trial.own = trial.run_as(own.tidy, own.saved)
            trial.run(own.tidy)
        for text in self.probes:
            trial.run(text)
        return trial

    @property
    def probes(self) -> list[str]:
        return list(dict.fromkeys(run.text for run in self.first_runs if not run.is_own))

    @property
    def runs(self) -> list[Run]:
        return list(self._runs.values())

    @property
    def common_crash(self) -> Outcome | None:
        """This is one of the first outcomes, if they all have the same error."""
        outcomes = {run.outcome.symptom: run.outcome for run in reversed(self.first_runs)}
        crashes = [each for each in outcomes.values() if each.crashed]
        return crashes[0] if len(outcomes) == len(crashes) == 1 else None

    @property
    def is_out_of_time(self) -> bool:
        has_failed = any(run.failed for run in self._runs.values())
        return self._seconds_spent > self.request.search_seconds * (2 if has_failed else 1)

    def expected(self, text: str) -> int:
        return int(solve(self.request.day, text)[self.part - 1])

    def run(self, text: str) -> Run:
        if text not in self._runs:
            given = self.form.applied_to(text)
            if given not in self._outcomes and self.is_out_of_time:
                self.was_cut_short = True
                return NOT_RUN
            self._runs[text] = self.run_as(text, given)
        return self._runs[text]

    def run_as(self, text: str, given: Saved) -> Run:
        """Runs an input in a form of its own."""
        return self.judged(text, given, self.outcome(given))

    def repeat(self, run: Run) -> Run:
        return self.judged(run.text, run.given, self.fresh_outcome(run.given))

    def watched(self, text: str) -> Run:
        """Runs the solver while its variables are watched. That counts for no verdict."""
        given = self.form.applied_to(text)
        return self.judged(text, given, self.fresh_outcome(given, self.solver.watched()))

    def outcome(self, given: Saved) -> Outcome:
        """Runs the solver, unless it has had this input before."""
        if given not in self._outcomes:
            limit = self.clock.short_limit(given.text)
            self._outcomes[given] = self._timed(self.solver, given, limit)
        return self._outcomes[given]

    def fresh_outcome(self, given: Saved, solver: Solver | None = None) -> Outcome:
        """Runs the solver or a variant of it, whatever is remembered, with the full time limit."""
        return self._timed(solver or self.solver, given, self.clock.limit(given.text))

    def _timed(self, solver: Solver, given: Saved, limit: float) -> Outcome:
        self.clock.run_count += 1
        start = self.clock.elapsed
        self.progress.show(self.clock.run_count, start)
        try:
            outcome = solver.run(given, limit)
        except KeyboardInterrupt as interrupt:
            beginning = given.text[:_MOST_SHOWN]
            interrupt.add_note(f"Your program was working on an input that begins:\n{beginning}")
            raise
        duration = self.clock.elapsed - start
        self._seconds_spent += duration
        self.clock.note(given.text, duration, outcome.timed_out)
        return outcome

    def judged(self, text: str, given: Saved, outcome: Outcome) -> Run:
        answers = dict(enumerate(solve(self.request.day, text), 1))
        is_own = self.own_input is not None and text == self.own_input.tidy
        run = Run(text, given, answers, outcome, is_own, self.part)
        if not self.place:
            return replace(run, is_judged=bool(outcome.symptom))
        number = self.place.read(outcome)
        if not number and outcome.cell_errors:
            # An error that a notebook also raises when it gives its answer is only a last resort.
            first = (each.outcome for each in self.first_runs)
            blamed = outcome.beyond(next(filter(self.place.read, first), Outcome()))
            return replace(run, outcome=blamed if blamed.cell_errors else outcome)
        if self.place.has_moved_in(outcome) and run.expected in values_in(outcome):
            # The right number is there, but it may or may not be meant as the answer.
            return replace(run, is_judged=False)
        return replace(run, number=number)

    def first_failure(self, texts: Iterable[str]) -> Run | None:
        return next((run for run in map(self.run, texts) if run.failed), None)

    def affordable(self, large_inputs: Iterable[Item]) -> Iterator[Item]:
        """Yields as many as there is time for, and the same for both parts."""
        for count, each in enumerate(large_inputs):
            if count * self.clock.quickest_large_run >= self.request.large_input_seconds:
                return
            yield each
