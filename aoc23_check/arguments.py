"""Checks the numbers and the solver that `check`, `cases` and `diagnose` are given."""

import errno
import operator
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from aoc23_check.solver.command import Launch
from aoc23_check.solver.project.project_files import absolute
from aoc23_check.text import printable

FileName: TypeAlias = str | os.PathLike[str]
UserSolver: TypeAlias = Callable[[str], object] | FileName | Sequence[FileName]


def _as_int(name: str, value: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    return operator.index(value)


def _one_of(name: str, value: int, first: int, second: int) -> int:
    number = _as_int(name, value)
    if number not in (first, second):
        raise ValueError(f"there is no {name} {number} here; the {name}s are {first} and {second}")
    return number


def checked_day(day: int) -> int:
    return _one_of("day", day, 7, 10)


def checked_part(part: int) -> int:
    return _one_of("part", part, 1, 2)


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
    return _as_int("answer", answer)


def _launch_of_file(name: FileName) -> Launch:
    path = absolute(name)
    if path.suffix == ".ipynb":
        return Launch([path.name], path.parent, notebook=path)
    if not path.is_file():
        raise FileNotFoundError(errno.ENOENT, f"cannot run {printable(str(name))}: no such file")
    return Launch([sys.executable, path.name], path.parent)


def launch_of(command: Sequence[FileName]) -> Launch:
    words = [os.fsdecode(word) for word in command]
    if not words:
        raise ValueError("the command is empty")
    if len(words) == 1 and words[0].endswith(".ipynb"):
        return _launch_of_file(words[0])
    return Launch(words, Path.cwd().resolve())


def checked_solver(solver: UserSolver) -> Launch:
    if callable(solver):
        return Launch([], Path.cwd().resolve(), function=solver)
    if isinstance(solver, list | tuple):
        return launch_of(solver)
    if isinstance(solver, str | os.PathLike) and Path(solver).suffix in (".ipynb", ".py"):
        return _launch_of_file(solver)
    raise TypeError(
        "solver must be a function of the text, the name of a notebook or a .py file, or a command "
        f"as a list such as ['node', 'day7.js'], not {type(solver).__name__}"
    )


def as_typed_in_python(solver: UserSolver) -> str:
    if callable(solver):
        name = getattr(solver, "__name__", "")
        return name if name.isidentifier() else "solver"
    if isinstance(solver, str | os.PathLike):
        return repr(os.fsdecode(solver))
    return repr([os.fsdecode(word) for word in solver])
