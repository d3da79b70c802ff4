"""Tests someone's own solver."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from numbers import Real
from typing import TypeAlias

from aoc23._arguments import checked_day, checked_part
from aoc23._debug.report import describe
from aoc23._debug.runners import Outcome, run_command, run_function
from aoc23._debug.trial import Trial

Solver: TypeAlias = Callable[[str], object] | Sequence[str | os.PathLike[str]]


class WrongAnswer(AssertionError):
    """`check` found an input that the solver gets wrong.

    `input` is the smallest such text found, `expected` is its answer, and `got` is the solver's,
    or None after an exception, a non-zero exit or a time-out.
    """

    __module__ = "aoc23"

    input: str
    expected: int
    got: int | float | None


def _runner(solver: Solver, part: int, timeout: float) -> Callable[[str], Outcome]:
    if not isinstance(timeout, Real):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if not float(timeout) > 0:
        raise ValueError("timeout must be more than 0")
    if callable(solver):
        return partial(run_function, solver, part)
    if not isinstance(solver, list | tuple):
        raise TypeError(
            "solver must be a function of the text, or a command as a list such as "
            f"['python3', 'solve.py', '{{}}'], not {type(solver).__name__}"
        )
    if not solver:
        raise ValueError("the command is empty")
    return partial(run_command, [os.fsdecode(word) for word in solver], part, float(timeout))


def check(day: int, solver: Solver, *, part: int, timeout: float = 10) -> int:
    """Runs your solver on many inputs. Returns how many it passed, or raises `WrongAnswer`.

    `solver` is a function from the text to the answer, or a command as a list. A command reads
    standard input, or the file whose name replaces "{}", and has `timeout` seconds for each run.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    day, part = checked_day(day), checked_part(part)
    trial = Trial(day, part, _runner(solver, part, timeout))
    finding = trial.find_failure()
    if finding is None:
        return len(trial.runs)
    error = WrongAnswer(describe(trial, finding))
    error.input, error.expected = finding.run.text, finding.run.expected
    error.got = finding.run.outcome.got
    raise error
