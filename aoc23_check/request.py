"""What the user asks `check` to do, and how they would type that again."""

import os
import shlex
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from aoc23._lent import printable
from aoc23_check.inputs import OwnInput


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
