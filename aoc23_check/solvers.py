"""What the user may give as a solver."""

import errno
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from aoc23_check.project.project_files import absolute
from aoc23_check.running.command import Launch
from aoc23_check.running.function import Function
from aoc23_check.text import printable

FileName: TypeAlias = str | os.PathLike[str]
UserSolver: TypeAlias = Callable[[str], object] | FileName | Sequence[FileName]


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


def checked_solver(solver: UserSolver) -> Function | Launch:
    if callable(solver):
        return Function(solver)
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
