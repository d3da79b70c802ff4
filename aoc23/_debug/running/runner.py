"""Runs a solver: remembers each outcome, keeps the time, and shows progress."""

import math
import shutil
import sys
import time
from typing import NamedTuple, TypeAlias

from aoc23._debug.running.command import Command
from aoc23._debug.running.function import Function
from aoc23._debug.running.inputs import Saved, is_large
from aoc23._debug.running.outcome import Outcome

Solver: TypeAlias = Function | Command

_MOST_SHOWN = 400  # characters of the input, on Ctrl-C


class Budget(NamedTuple):
    """In seconds."""

    timeout: float | None = None  # for each run, as the user gave it
    usual_run: float = 10  # at least
    first_run: float = 30  # it may have to compile
    first_large_run: float = 120
    search: float = 120  # twice that once something has failed
    large_inputs: float = 20
    extra_inputs: float = 3


class Runner:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.runs = 0
        self.spent = 0.0
        self.news = "Checking"  # leads the line of progress
        self._outcomes: dict[tuple[Solver, Saved], Outcome] = {}
        # Of the runs that ended, by whether their input was large.
        self.durations: dict[bool, list[float]] = {False: [], True: []}
        self._has_hung = False

    def is_out_of_time(self, has_failed: bool = False) -> bool:
        return self.spent > self.budget.search * (2 if has_failed else 1)

    def remembers(self, solver: Solver, given: Saved) -> bool:
        return (solver, given) in self._outcomes

    def outcome(self, solver: Solver, given: Saved) -> Outcome:
        if not self.remembers(solver, given):
            self._outcomes[solver, given] = self.run(solver, given, hasty=self._has_hung)
        return self._outcomes[solver, given]

    def _limit(self, solver: Solver, large: bool, hasty: bool) -> float:
        budget, is_command = self.budget, isinstance(solver, Command)
        if budget.timeout and is_command:
            return budget.timeout
        if large and not (self.durations[True] or self._has_hung):
            # Whoever passes a function can stop it.
            return budget.first_large_run if is_command else math.inf
        ended = self.durations[False] + self.durations[True]
        if hasty and ended and not large:
            # Hangs come in numbers. One that is reported is repeated with the usual limit.
            return max(budget.usual_run / 10, 10 * min(ended), budget.timeout or 0)
        least = budget.usual_run if self.runs else budget.first_run
        return max(least, 4 * max(ended, default=0), budget.timeout or 0)

    def run(self, solver: Solver, given: Saved, *, hasty: bool = False) -> Outcome:
        """Afresh, whatever is remembered."""
        large = is_large(given.text)
        limit = self._limit(solver, large, hasty)
        self.runs += 1
        _show_progress(f"{self.news}: run {self.runs}, after {self.spent:.0f} s")
        start = time.monotonic()
        try:
            outcome = solver.run(given, limit)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(
                f"It was working on an input that begins:\n{given.text[:_MOST_SHOWN]}"
            )
            raise
        finally:
            _show_progress("")
        duration = time.monotonic() - start
        self.spent += duration
        self._has_hung |= outcome.timed_out
        if not outcome.timed_out:
            self.durations[large].append(duration)
        return outcome


def _show_progress(line: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        print(f"\r{line[:width]:{width}}\r", end="", file=sys.stderr, flush=True)
