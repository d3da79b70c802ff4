"""Tests someone's own solver."""

import os
import warnings
from collections.abc import Callable, Sequence
from numbers import Real
from typing import TypeAlias

from aoc23._debug.own import own_input
from aoc23._debug.report import Failure
from aoc23._debug.running.function import Function
from aoc23._debug.verdict import examine
from aoc23._errors import InputWarning, checked_day, checked_part
from aoc23._input.sources import Source

Solver: TypeAlias = Callable[[str], object] | Sequence[str | os.PathLike[str]]


class WrongAnswer(AssertionError):
    """`check` has a verdict other than "right": its `verdict` is "wrong", "fragile" or "unusable".

    `answer` is the solver's number for your own input, or None. `failures` has one item for each
    fault, with an `input`, the `expected` answer, what the solver `got`, and an `explanation`. The
    first three are also here, as those of the first failure.
    """

    __module__ = "aoc23"

    input: str
    expected: int
    got: int | float | None
    # With defaults, since pickles from version 1.0 lack them.
    verdict: str = "wrong"
    answer: int | float | None = None
    failures: Sequence[Failure] = ()


def _checked_solver(solver: Solver, part: int) -> Function | list[str]:
    if callable(solver):
        return Function(solver, part)
    if not isinstance(solver, list | tuple):
        raise TypeError(
            "solver must be a function of the text, or a command as a list such as "
            f"['python', 'day7.py'], not {type(solver).__name__}"
        )
    if not solver:
        raise ValueError("the command is empty")
    return [os.fsdecode(word) for word in solver]


def _checked_timeout(timeout: float) -> float:
    if not isinstance(timeout, Real):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if not float(timeout) > 0:
        raise ValueError("timeout must be more than 0")
    return float(timeout)


def check(
    day: int,
    solver: Solver,
    *,
    part: int,
    timeout: float | None = None,
    input: Source | None = None,
) -> int:
    """Runs your solver on many inputs. Returns the number of runs, or raises `WrongAnswer`.

    `solver` is a function from the text to the answer, or a command as a list. A command may read
    standard input, the file whose name replaces "{}", or a file of its project. `input` is your
    own input, as any source that `solve` takes. `timeout` is the seconds allowed for each run.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    day, part = checked_day(day), checked_part(part)
    timeout = None if timeout is None else _checked_timeout(timeout)
    checked = _checked_solver(solver, part)
    own = None if input is None else own_input(day, input)
    for note in own.reading.all_notes() if own else []:
        warnings.warn(note, InputWarning, stacklevel=2)
    report = examine(day, part, checked, own, timeout)
    if report.verdict == "right":
        return report.runs
    notes = report.own.reading.all_notes() if report.own and not own else []
    error = WrongAnswer("\n\n".join([str(report), *notes]))
    error.verdict, error.answer, error.failures = report.verdict, report.answer, report.failures
    first = error.failures[0]
    error.input, error.expected, error.got = first.input, first.expected, first.got
    raise error
