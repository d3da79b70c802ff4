"""What the user asks `check` to do, and how they would type that again."""

import errno
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from aoc23._lent import printable, whole_number
from aoc23_check.inputs import OwnInput, absolute

FileName: TypeAlias = str | os.PathLike[str]
UserSolver: TypeAlias = Callable[[str], object] | FileName | Sequence[FileName]


def _quoted(word: str) -> str:
    """Every shell takes a line end within quotes. What cannot be shown needs the form $'...'."""
    if word.replace("\n", "").isprintable():
        return shlex.quote(word)
    escaped = os.fsencode(word).decode("latin1").encode("unicode_escape").decode()
    return "$'" + escaped.replace("'", r"\'") + "'"


def as_typed_in_a_shell(words: Sequence[str]) -> str:
    if os.name == "nt":
        return printable(subprocess.list2cmdline(words))
    return " ".join(map(_quoted, words))


class Request(NamedTuple):
    day: int
    folder: Path  # in which the user would run the solver
    words: Sequence[str] = ()  # of a command
    notebook: Path | None = None  # if the one word is the name of a notebook
    function: Callable[[str], object] | None = None  # in place of any words
    parts: Sequence[int] = (1, 2)
    own_input: OwnInput | None = None  # if the user has named it
    answer: int | None = None  # what the solver gives for that input, if the user has said
    timeout: float | None = None  # seconds for each run
    sandbox: bool = True
    solver_as_typed: str = "solver"
    is_from_python: bool = True
    unsaved_code: str | None = None  # that the kernel has run, and the notebook's file lacks
    # The runs for one part may take this long, and twice that once something has failed.
    search_seconds: float = 120
    large_input_seconds: float = 20

    def option(self, name: str, value: object = "") -> str:
        return f"{name}={value}" if self.is_from_python else f"--{name} {value}".strip()

    @property
    def no_sandbox_option(self) -> str:
        return "sandbox=False" if self.is_from_python else "--no-sandbox"

    def typed_with(self, **options: object) -> str:
        """Writes the user's own call again, with these options."""
        own = self.own_input
        if self.timeout:
            options = {"timeout": f"{self.timeout:g}"} | options
        if own and self.is_from_python:
            options = {"input": f"Path({own.name!r})" if own.path else "..."} | options
        elif own:
            options = {"input": as_typed_in_a_shell([own.name]) if own.path else "FILE"} | options
        typed = [self.option(name, value) for name, value in options.items()]
        if not self.sandbox:
            typed.append(self.no_sandbox_option)
        if self.is_from_python:
            return f"aoc23.check({', '.join([str(self.day), self.solver_as_typed, *typed])})"
        return " ".join(["aoc23 check", str(self.day), *typed, "--", self.solver_as_typed])


def checked_part(part: int) -> int:
    if (part := whole_number("part", part)) not in (1, 2):
        raise ValueError(f"there is no part {part} here; the parts are 1 and 2")
    return part


def _checked_timeout(timeout: float) -> float:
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


def _for_a_solver(day: int, solver: UserSolver) -> Request:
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


def request_for(
    day: int, solver: UserSolver, part: int | None, timeout: float | None, answer: int | None
) -> Request:
    return _for_a_solver(day, solver)._replace(
        parts=[1, 2] if part is None else [checked_part(part)],
        timeout=None if timeout is None else _checked_timeout(timeout),
        answer=None if answer is None else checked_answer(answer, part),
    )
