"""Runs a solver for the search: remembers each run, keeps the time, and shows progress."""

import sys
import time
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple, TypeVar

from aoc23._debug.own import Form, OwnInput
from aoc23._debug.running.find_answer import Reader
from aoc23._debug.running.function import Command, Function
from aoc23._debug.running.outcome import Output
from aoc23._solve import Answers, solve

Item = TypeVar("Item")

# In seconds.
_LEAST_LIMIT = 10
_FIRST_LIMIT = 30  # the first run may have to compile
_FIRST_LARGE_LIMIT = 120
_SLACK = 4  # times the longest run that ended
_PATIENCE = 120  # for the whole search; twice that once something has failed
_PATIENCE_WITH_LARGE = 20
_PATIENCE_WITH_HANGS = 25
_QUICK = 3  # a solver that is through sooner gets more inputs

_LARGE = 5000  # characters; a real input has about twice as many, or more
_MOST_SHOWN = 2000  # characters of the input, on Ctrl-C


PASSED = 2  # the best grade of a run


class Run(NamedTuple):
    text: str  # tidy
    given: str  # as the solver got it
    form: Form
    expected: int
    output: Output | None = None  # None if it was left untried
    got: int | float | None = None
    line: str = ""  # that it was read from

    @property
    def passed(self) -> bool:
        return self.got == self.expected

    @property
    def failed(self) -> bool:
        return self.output is not None and not self.passed

    @property
    def is_large(self) -> bool:
        return len(self.text) > _LARGE

    @property
    def grade(self) -> int:
        """A wrong answer is better than none."""
        return self.passed + (self.got is not None)

    @property
    def crash(self) -> str:
        """Why there is no answer, if there is none."""
        return self.output.crash or "silence" if self.output and self.got is None else ""

    def fails_like(self, other: "Run") -> bool:
        return self.failed and self.crash == other.crash


class VariesError(Exception):
    """The solver answered one input in two ways."""

    def __init__(self, first: Run, second: Run) -> None:
        self.runs = first, second


class Clock:
    """Counts and times the runs of one `check`."""

    def __init__(self, title: str, timeout: float | None) -> None:
        self.runs = 0
        self.spent = self.spent_on_large = self.spent_on_hangs = self.last = 0.0
        self._title, self._timeout = title, timeout
        self._longest = 0.0
        self._has_tried_large = False
        self._on_terminal = bool(sys.stderr and sys.stderr.isatty())

    def _limit(self, solver: Function | Command, large: bool) -> float:
        if self._timeout and isinstance(solver, Command):
            return self._timeout
        if large and not self._has_tried_large:
            # Whoever passes a function can stop it, and may be stepping through it.
            return _FIRST_LARGE_LIMIT if isinstance(solver, Command) else float("inf")
        least = _LEAST_LIMIT if self.runs else _FIRST_LIMIT
        return max(least, _SLACK * self._longest, self._timeout or 0)

    def run(
        self,
        solver: Function | Command,
        text: str,
        encoding: str = "utf-8",
        may_be_large: bool = False,
    ) -> Output:
        """A command that opens a file of its own may be working on that, and not on the text."""
        large = may_be_large or len(text) > _LARGE
        limit = self._limit(solver, large)
        self.runs += 1
        self._show(f"{self._title}: run {self.runs}, after {self.spent:.0f} s")
        start = time.monotonic()
        try:
            output = solver.run(text, encoding, limit)
        except KeyboardInterrupt as interrupt:
            cut = "...\n" if len(text) > _MOST_SHOWN else ""
            interrupt.add_note(f"The solver was working on this input:\n{text[:_MOST_SHOWN]}{cut}")
            raise
        finally:
            self._show("")
        self.last = time.monotonic() - start
        self.spent += self.last
        self.spent_on_large += self.last * large
        self.spent_on_hangs += self.last * output.timed_out
        self._longest = max(self._longest, self.last * (not output.timed_out))
        self._has_tried_large |= len(text) > _LARGE
        return output

    def _show(self, message: str) -> None:
        if self._on_terminal:
            print(f"\r{message:60}\r", end="", file=sys.stderr, flush=True)


class Trial:
    def __init__(
        self, day: int, part: int, solver: Function | Command, clock: Clock, own: OwnInput | None
    ) -> None:
        self.day, self.part, self.solver, self.clock, self.own = day, part, solver, clock, own
        self.form = own.form if own else Form()
        self.reader: Reader | None = None
        self.own_run: Run | None = None  # in the form of all the others, once that is settled
        self.as_saved: Run | None = None  # the same input, byte for byte
        self.cut_short = False  # some runs were left out for lack of time
        self._runs: dict[tuple[str, str], Run] = {}

    @property
    def runs(self) -> list[Run]:
        """All so far that are in the settled form."""
        return [run for run in self._runs.values() if run.form == self.form]

    @property
    def is_wary(self) -> bool:
        """It has hung so often that no more is to be risked on its assumptions."""
        return self.clock.spent_on_hangs > _PATIENCE_WITH_HANGS

    def run(self, text: str, given: str | None = None, *, risky: bool = False) -> Run:
        given = self.form.applied_to(text) if given is None else given
        key = given, self.form.encoding
        if key in self._runs:
            return self._runs[key]
        run = self.untried(text)._replace(given=given)
        patience = _PATIENCE * (2 if any(run.failed for run in self._runs.values()) else 1)
        if self._runs and self.clock.spent > patience:
            self.cut_short = True
            return run
        if risky and self.is_wary:
            return run
        self._runs[key] = self._afresh(run)
        return self._runs[key]

    def untried(self, text: str) -> Run:
        return Run(text, text, self.form, self.answers_to(text)[self.part - 1])

    def answers_to(self, text: str) -> Answers:
        return solve(self.day, text)

    def first_failure(self, texts: Iterable[str]) -> Run | None:
        return next((run for run in map(self.run, texts) if run.failed), None)

    def confirm(self, run: Run) -> None:
        """Raises VariesError unless the same comes of the input again."""
        for _ in range(2):
            again = self._afresh(run)
            if (again.got, again.crash) != (run.got, run.crash):
                raise VariesError(run, again)
            if self.clock.last > 1:
                break

    def while_bearable(self, large: Iterable[Item]) -> Iterator[Item]:
        return takewhile(lambda _: self.clock.spent_on_large < _PATIENCE_WITH_LARGE, large)

    def has_time_to_spare(self) -> bool:
        return self.clock.spent < _QUICK

    def adopt(self, reader: Reader | None) -> None:
        self.reader = reader
        self._runs = {key: self._read(run, run.output) for key, run in self._runs.items()}

    def _afresh(self, run: Run) -> Run:
        return self._read(run, self.clock.run(self.solver, run.given, run.form.encoding))

    def _read(self, run: Run, output: Output | None) -> Run:
        number = None
        if self.reader and output:
            number = self.reader.read(output.streams, None if output.trouble else run.expected)
        got, line = (number.value, number.line) if number else (None, "")
        return run._replace(output=output, got=got, line=line)
