"""A function or a notebook as a command."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from multiprocessing import Pipe, connection
from pathlib import Path
from typing import IO

from aoc23_check.inputs import Saved
from aoc23_check.solver.command import Command, Process
from aoc23_check.solver.outcome import CellError, Outcome, UnsendableError
from aoc23_check.solver.project.cleanup import end_processes
from aoc23_check.solver.project.environment import UNATTENDED
from aoc23_check.solver.python.cells import with_names_of_cells
from aoc23_check.solver.python.forking import ForkedRun
from aoc23_check.solver.python.main import OUR_FAULT

# This finds aoc23 even if it is not installed, and then leaves the path as it was.
_START = f"""import sys
sys.path.insert(0, {str(Path(__file__).parents[3])!r})
from {__package__}.main import main
del sys.path[0]
main()"""
# Or else macOS ends a forked child that uses one of its own frameworks.
FOR_FORKING = {"OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES", "no_proxy": "*"}


@dataclass(eq=False)
class Server:
    """All the commands that are made from one solver share this."""

    pipe: "connection.Connection | None" = None
    libraries: list[str] = field(default_factory=list)  # for it to load before the next run
    to_stop: ExitStack = field(default_factory=ExitStack)

    def connect(self, pid: int, wait: Callable[[], object], pipe: "connection.Connection") -> None:
        self.to_stop.enter_context(suppress(ChildProcessError))  # the caller may ignore SIGCHLD
        self.to_stop.callback(wait)
        self.to_stop.callback(end_processes, pid)
        self.pipe = self.to_stop.enter_context(pipe)


@dataclass(frozen=True)
class PythonCommand(Command):
    """Its one word names a notebook or a pickled function. A forked function has none."""

    server: Server = field(default_factory=Server)
    holds_itself: bool = False  # by audit hooks, since the system has no sandbox
    if_stuck: UnsendableError | None = None  # why it was forked, though that may not serve

    @property
    def takes_a_name(self) -> bool:
        return False

    def close(self) -> None:
        self.server.to_stop.close()
        self.server.pipe = None

    @property
    def record_file(self) -> Path:
        return self.copy.scratch / "record.json"

    def _python_path(self, usual: str) -> str:
        """Its own `main` starts the watcher, if the file for the sightings is there."""
        return Command._python_path(replace(self, is_watched=False), usual)

    def _command_line(self, record_file: object = "", socket_number: object = "") -> list[str]:
        flag = "holds itself" if self.holds_itself else ""
        arguments = [self.words[0], str(record_file), str(socket_number), flag]
        return [sys.executable, "-P", "-c", _START, *arguments]

    def _start_server(self) -> "connection.Connection":
        ours, theirs = Pipe()
        with theirs:
            process = self._start(
                self._command_line(self.record_file, theirs.fileno()),
                UNATTENDED,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
                **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL),
            )
        self.server.connect(process.pid, process.wait, ours)
        return ours

    def _start_unattended(self, stdin: IO[bytes]) -> Process:
        if not hasattr(os, "fork"):
            return self._start_with_pipes(self._command_line(self.record_file), stdin)
        libraries, self.server.libraries = self.server.libraries, []
        return ForkedRun(self.server.pipe or self._start_server(), libraries, stdin)

    def _outcome_of(self, given: Saved, limit: float) -> Outcome:
        if not "".join(self.words).endswith(".ipynb"):
            given = Saved(given.text)  # a function gets the text, however its file was encoded
        self.record_file.unlink(missing_ok=True)
        outcome = super()._outcome_of(given, limit)
        if outcome.status == OUR_FAULT:
            raise UnsendableError(f"check failed around your code, with: {outcome.message}")
        if outcome.timed_out and self.if_stuck:
            raise self.if_stuck
        outcome = replace(outcome, stderr=with_names_of_cells(outcome.stderr))
        with suppress(FileNotFoundError, ValueError):  # the run did not get to its end
            record = json.loads(self.record_file.read_text())
            self.server.libraries = record.pop("libraries")
            record["cell_errors"] = [
                CellError(cell, name, self.copy.with_real_names(trace))
                for cell, name, trace in record.get("cell_errors", ())
            ]
            return replace(outcome, **record)
        return outcome
