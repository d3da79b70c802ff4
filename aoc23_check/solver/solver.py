"""Makes a solver of the user's command, notebook or function, in a copy of its project."""

import inspect
import math
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Protocol

from aoc23_check.inputs import Saved
from aoc23_check.request import Request
from aoc23_check.solver.children import memory_limit
from aoc23_check.solver.command import Command
from aoc23_check.solver.outcome import Outcome
from aoc23_check.solver.project.aocd_cache import AocdCache
from aoc23_check.solver.project.environment import (
    borrowed_for,
    environment_in,
    shared_cargo_target,
    spoil_tokens_in,
)
from aoc23_check.solver.project.own_files import is_library
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.project.project_files import named_by
from aoc23_check.solver.python.command import FOR_FORKING, PythonCommand
from aoc23_check.solver.python.function import command_for
from aoc23_check.solver.sandbox.system import Starter, system_sandbox


class Solver(Protocol):
    def run(self, given: Saved, limit: float) -> Outcome:
        """Runs the user's program once, for at most `limit` seconds."""

    def watched(self) -> "Solver":
        """Returns the same solver, whose outcomes have sightings if it is written in Python."""


class NoSandboxError(Exception):
    """The command was not run, since nothing here can hold it."""


def _source_of(function: Callable[[str], object]) -> list[Path]:
    """It counts as the user's own even if it lies outside the project."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    file = Path(code.co_filename if code else "").resolve()
    return [file] if os.path.isfile(file) and not any(map(is_library, file.parents)) else []


def files_named_by(request: Request) -> list[Path]:
    words = [*(shutil.which(word) or word for word in request.words[:1]), *request.words[1:]]
    wanted = list(named_by(words, request.folder))
    if request.own_input and request.own_input.path:
        wanted.append(request.own_input.path)
    return wanted + (_source_of(request.function) if request.function else [])


def _command_in(copy: ProjectCopy, request: Request, confined: Starter | None) -> Command:
    lacks_sandbox = request.sandbox and not confined
    start = confined or subprocess.Popen
    aocd = AocdCache(copy.scratch / "aocd", request.day)
    aocd.fill()
    spoil_tokens_in(copy)
    variables = environment_in(copy) | aocd.variables
    most_memory = memory_limit() if request.sandbox else math.inf
    words = tuple(request.words)
    if not request.function and not request.notebook:
        if lacks_sandbox:
            raise NoSandboxError
        variables |= borrowed_for(copy, start, words)
        return Command(words, copy, aocd, start, variables, most_memory)
    variables = {name: each for name, each in variables.items() if not name.endswith("DISPLAY")}
    variables |= FOR_FORKING | {"IPYTHONDIR": str(copy.scratch)}
    python = PythonCommand(
        words, copy, aocd, start, variables, most_memory, holds_itself=lacks_sandbox
    )
    return command_for(request.function, python, request.sandbox) if request.function else python


@contextmanager
def solver_for(request: Request, wanted: Sequence[Path]) -> Iterator[Command]:
    """What is `wanted` is copied too, wherever it is."""
    elsewhere = list(filter(None, [shared_cargo_target(request.folder)]))
    with (
        closing(ProjectCopy(request.folder, wanted, elsewhere)) as copy,
        system_sandbox(copy.scratch) if request.sandbox else nullcontext() as confined,
        closing(_command_in(copy, request, confined)) as command,
    ):
        yield command
