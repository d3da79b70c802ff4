"""Runs a solver: remembers each outcome, keeps the time, and shows progress."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol, Self

from aoc23_check.inputs import Saved, is_large
from aoc23_check.progress import Progress
from aoc23_check.solver.outcome import Outcome

_MOST_SHOWN = 400  # characters of the input, on Ctrl-C


class Solver(Protocol):
    """A function or a command, with a way in for its input."""

    def run(self, given: Saved, limit: float) -> Outcome:
        """Runs it once, for at most `limit` seconds."""


class Budget(NamedTuple):
    """All of these are in seconds."""

    timeout: float | None = None  # for each run, as the user gave it
    usual_run: float = 10  # at least
    first_run: float = 30  # it may have to compile
    first_large_run: float = 120
    search: float = 120  # twice that once something has failed
    large_inputs: float = 20
    extra_inputs: float = 3


class Runner:
    """As a context manager, it takes its line of progress away at the end."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.progress = Progress()
        self.run_count = 0
        self.last_given: Saved | None = None
        self._start = time.monotonic()
        self._spent = 0.0
        self._outcomes: dict[tuple[Solver, Saved], Outcome] = {}
        # These are of the runs that ended.
        self._small_durations: list[float] = []
        self._large_durations: list[float] = []
        self._has_hung = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.progress.clear()

    def is_out_of_time(self, has_failed: bool = False) -> bool:
        return self._spent > self.budget.search * (2 if has_failed else 1)

    @contextmanager
    def on_its_own_time(self) -> Iterator[None]:
        """What is spent inside is given back, so that one part does not use the other's time."""
        spent = self._spent
        yield
        self._spent = spent

    def quickest_run(self, *, large: bool) -> float:
        return min(self._large_durations if large else self._small_durations, default=0)

    def remembers(self, solver: Solver, given: Saved) -> bool:
        return (solver, given) in self._outcomes

    def outcome(self, solver: Solver, given: Saved) -> Outcome:
        """Runs the solver, unless it has had this input before."""
        if not self.remembers(solver, given):
            limit = self._short_limit(given) or self._limit(given)
            self._outcomes[solver, given] = self._run(solver, given, limit)
        return self._outcomes[solver, given]

    def run(self, solver: Solver, given: Saved) -> Outcome:
        """Runs the solver afresh, with the full time limit."""
        return self._run(solver, given, self._limit(given))

    def _limit(self, given: Saved) -> float:
        budget = self.budget
        if budget.timeout:
            return budget.timeout
        if is_large(given.text) and not (self._large_durations or self._has_hung):
            return budget.first_large_run
        longest = max(self._small_durations + self._large_durations, default=0)
        least = budget.usual_run if self.run_count else budget.first_run
        return max(least, 4 * longest)

    def _short_limit(self, given: Saved) -> float | None:
        """Returns a lower limit for small inputs once a run has hung, since more hangs will follow.

        A hang that is reported is first repeated with the full limit.
        """
        durations = self._small_durations + self._large_durations
        if not self._has_hung or not durations or is_large(given.text):
            return None
        limit = max(self.budget.usual_run / 10, 10 * min(durations), self.budget.timeout or 0)
        return min(limit, self._limit(given))

    def _run(self, solver: Solver, given: Saved, limit: float) -> Outcome:
        self.run_count += 1
        self.last_given = given
        start = time.monotonic()
        self.progress.show(self.run_count, start - self._start)
        try:
            outcome = solver.run(given, limit)
        except KeyboardInterrupt as interrupt:
            beginning = given.text[:_MOST_SHOWN]
            interrupt.add_note(f"Your program was working on an input that begins:\n{beginning}")
            raise
        duration = time.monotonic() - start
        self._spent += duration
        if outcome.timed_out:
            self._has_hung = True
        elif is_large(given.text):
            self._large_durations.append(duration)
        else:
            self._small_durations.append(duration)
        return outcome
