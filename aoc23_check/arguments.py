"""Checks the numbers and the solver that `check`, `cases` and `diagnose` are given."""

import errno
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from aoc23._lent import printable, whole_number
from aoc23_check.inputs import absolute
from aoc23_check.request import Request

FileName: TypeAlias = str | os.PathLike[str]
UserSolver: TypeAlias = Callable[[str], object] | FileName | Sequence[FileName]


def checked_part(part: int) -> int:
    if (part := whole_number("part", part)) not in (1, 2):
        raise ValueError(f"there is no part {part} here; the parts are 1 and 2")
    return part


def checked_timeout(timeout: float) -> float:
    if not hasattr(timeout, "__float__"):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if not float(timeout) > 0:
        raise ValueError("timeout must be more than 0")
    return float(timeout)


def checked_answer(answer: int, part: int | None) -> int:
    if part is None:
        raise ValueError("an answer needs its part")
    if isinstance(answer, float) and answer % 1 == 0:  # as length / 2 is
        return int(answer)
    return whole_number("answer", answer)


def _for_a_file(day: int, name: FileName) -> Request:
    path = absolute(name)
    request = Request(day, path.parent, solver_as_typed=repr(os.fsdecode(name)))
    if path.suffix == ".ipynb":
        return request._replace(words=[path.name], notebook=path)
    if not path.is_file():
        raise FileNotFoundError(errno.ENOENT, f"cannot run {printable(str(name))}: no such file")
    return request._replace(words=[sys.executable, path.name])


def _for_a_command(day: int, words: list[str]) -> Request:
    if not words:
        raise ValueError("the command is empty")
    if len(words) == 1 and words[0].endswith(".ipynb"):
        return _for_a_file(day, words[0])._replace(solver_as_typed=repr(words))
    return Request(day, Path.cwd().resolve(), words, solver_as_typed=repr(words))


def request_for(day: int, solver: UserSolver) -> Request:
    if callable(solver):
        name = getattr(solver, "__name__", "")
        typed = name if name.isidentifier() else "solver"
        return Request(day, Path.cwd().resolve(), function=solver, solver_as_typed=typed)
    if isinstance(solver, list | tuple):
        return _for_a_command(day, [os.fsdecode(word) for word in solver])
    if isinstance(solver, str | os.PathLike) and Path(solver).suffix in (".ipynb", ".py"):
        return _for_a_file(day, solver)
    raise TypeError(
        "solver must be a function of the text, the name of a notebook or a .py file, or a command "
        f"as a list such as ['node', 'day7.js'], not {type(solver).__name__}"
    )
