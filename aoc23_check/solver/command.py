"""Runs a command once in the copy of its project, and survives whatever it does."""

import errno
import json
import math
import os
import re
import shlex
import shutil
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Thread
from typing import IO, Any, Protocol, Self

from aoc23._lent import printable
from aoc23_check.inputs import Saved
from aoc23_check.solver.children import Children
from aoc23_check.solver.outcome import Ending, Outcome
from aoc23_check.solver.project.aocd_cache import GUARD_FOLDER, AocdCache
from aoc23_check.solver.project.environment import UNATTENDED
from aoc23_check.solver.project.find_input import Route
from aoc23_check.solver.project.own_files import is_library
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.sandbox.system import Popen, Starter
from aoc23_check.solver.watching import aoc23_watcher

_KEPT = 1 << 21  # bytes at each end of a stream
_SECONDS_BETWEEN_LOOKS = 0.05  # at the clock and the memory
_JAVA_NOTICE = re.compile(r"^Picked up JAVA_TOOL_OPTIONS.*\n", re.MULTILINE)  # which we have set


class Process(Protocol):
    """This is as much of `subprocess.Popen` as a run needs."""

    pid: int
    stdout: IO[bytes] | None
    stderr: IO[bytes] | None

    def poll(self) -> int | None: ...
    def kill(self) -> None: ...
    def wait(self, timeout: float) -> int | None: ...


def _advice_on_starting(program: str, error: OSError) -> str:
    if error.errno == errno.EACCES and os.path.isfile(program):
        return "It is not marked as a program: use chmod +x, or put its interpreter first."
    if error.errno in (errno.ENOEXEC, errno.ENOENT) and os.path.isfile(program):
        return "Its #! line is missing or leads nowhere: mend that, or put its interpreter first."
    if re.search(r"[&|;<>]|^\w+=", program):
        return f"That needs a shell: -- sh -c {shlex.quote(program)}"
    if error.errno == errno.ENOENT and " " in program:
        return "Give the command unquoted, as in: -- python day7.py"
    return ""


def _drain(pipe: IO[bytes], transcript: bytearray) -> None:
    """Keeps the two ends of the output, however much there is."""
    with pipe:
        while data := pipe.read(1 << 16):
            transcript += data
            if len(transcript) > 3 * _KEPT:
                transcript[_KEPT:-_KEPT] = b"\n...\n"


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    copy: ProjectCopy
    aocd: AocdCache
    start: Starter
    variables: Mapping[str, str] = field(compare=False)
    memory_limit: float  # in bytes
    routes: tuple[Route, ...] = ()  # each input is put into the copies of these files
    stdin: Saved | None = None  # in place of the input
    is_watched: bool = False

    @property
    def takes_a_name(self) -> bool:
        return any("{}" in word for word in self.words)

    @property
    def _input_file(self) -> Path:
        """This serves standard input and {}."""
        return self.copy.scratch / "input.txt"

    def _put_in(self, given: Saved) -> None:
        for route in self.routes:
            self.copy.write(self.copy.of(route.path), route.content_with(given))
        self.copy.write(self._input_file, bytes(self.stdin or given))
        self.copy.write(self.aocd.input_file, given.text.encode(errors="surrogateescape"))

    def watched(self) -> Self:
        return replace(self, is_watched=True)

    def close(self) -> None:
        """A plain command keeps nothing between its runs."""

    def restore_routes(self) -> None:
        """Puts the user's own content back into the files that inputs were put into."""
        for route in self.routes:
            self.copy.restore(route.path)

    def _python_path(self, usual: str) -> str:
        watcher = os.path.dirname(aoc23_watcher.__file__) if self.is_watched else ""
        return os.pathsep.join(filter(None, [watcher, str(GUARD_FOLDER), usual]))

    @property
    def _sightings_file(self) -> Path:
        return self.copy.scratch / aoc23_watcher.SIGHTINGS

    def _sightings(self) -> list[Any]:
        with suppress(OSError, ValueError):
            lines = self._sightings_file.read_text().splitlines()
            self._sightings_file.unlink()
            return list(map(json.loads, lines))
        return []

    def _argument(self, word: str) -> str:
        word = self.copy.redirection.of_word(word).replace("{}", str(self._input_file))
        value = word.removeprefix("PYTHONPATH=")
        return word if value == word else f"PYTHONPATH={self._python_path(value)}"

    def _command_line(self) -> list[str]:
        program = self.words[0]
        # Left to itself, Windows looks beside the running Python first, and for .exe files only.
        if found := shutil.which(program):
            program = os.path.abspath(found)
        if not any(map(is_library, Path(program).parents)):
            program = self.copy.redirection.of_word(program)
        return [program, *map(self._argument, self.words[1:])]

    def environment(self, more: dict[str, str]) -> dict[str, str]:
        python_path = self._python_path(self.variables.get("PYTHONPATH", ""))
        return {**self.variables, **more, "PYTHONPATH": python_path}

    def _start(self, words: Sequence[str], variables: dict[str, str], **options: object) -> Popen:
        folder = self.copy.of(self.copy.folder)
        try:
            return self.start(
                words, bufsize=0, cwd=folder, env=self.environment(variables), **options
            )
        except OSError as error:
            advice = _advice_on_starting(self.words[0], error)
            message = printable(f"cannot run {self.words[0]}: {error.strerror}. {advice}".strip())
            raise OSError(error.errno, message) from None

    def _start_with_pipes(self, words: Sequence[str], stdin: IO[bytes]) -> Process:
        streams = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return self._start(words, UNATTENDED, start_new_session=True, **streams)

    def _start_unattended(self, stdin: IO[bytes]) -> Process:
        return self._start_with_pipes(self._command_line(), stdin)

    def run(self, given: Saved, limit: float) -> Outcome:
        outcome = self._outcome_of(given, limit)
        if (reason := os.strerror(errno.ENOSPC).lower()) in outcome.complaints.lower():
            raise OSError(errno.ENOSPC, f"cannot run your program in its copy: {reason}")
        return outcome.knowing_own_files(self.copy.owns)

    def _outcome_of(self, given: Saved, limit: float) -> Outcome:
        self._put_in(given)
        if self.is_watched:
            self.copy.write(self._sightings_file, b"")
        transcripts = [bytearray(), bytearray()]
        stdin_name = os.devnull if self.takes_a_name else self._input_file
        with open(stdin_name, "rb", buffering=0) as stdin:
            process = self._start_unattended(stdin)
            pairs = zip([process.stdout, process.stderr], transcripts, strict=True)
            readers = [Thread(target=_drain, args=pair, daemon=True) for pair in pairs]
            with self._ended_afterwards(process) as children:
                for reader in readers:
                    reader.start()
                ended = self._wait_for(process, children, limit, readers[0])
            read_stdin = stdin.tell() > 0
        for reader in readers:
            reader.join(1)  # a child that left the session may still hold the pipe
        texts = (each.decode(errors="replace") for each in transcripts)
        stdout, stderr = (self.copy.with_real_names(each) for each in texts)
        stderr = _JAVA_NOTICE.sub("", stderr)
        for route in self.routes:
            stderr = route.with_real_lines(stderr, given)
        return replace(
            ended, stdout=stdout, stderr=stderr, read_stdin=read_stdin, sightings=self._sightings()
        )

    @contextmanager
    def _ended_afterwards(self, process: Process) -> Iterator[Children]:
        self.copy.note_running(process.pid)
        children = Children(process.pid, self.copy.scratch)
        try:
            yield children
        finally:
            children.end()
            with suppress(OSError, subprocess.TimeoutExpired):
                process.kill()
                process.wait(5)
            self.copy.note_running(0)

    def _wait_for(
        self, process: Process, children: Children, limit: float, reader: Thread | None = None
    ) -> Outcome:
        """Returns how the run has ended. The reader ends with the output, and so wakes us."""
        start = last_look = time.monotonic()
        while (status := process.poll()) is None:
            if reader and reader.is_alive():
                reader.join(_SECONDS_BETWEEN_LOOKS)
            else:
                time.sleep(0.001)
            if time.monotonic() - last_look >= _SECONDS_BETWEEN_LOOKS:
                if children.memory() > self.memory_limit:
                    return Outcome(ending=Ending.OUT_OF_MEMORY, limit=self.memory_limit)
                if (last_look := time.monotonic()) - start > limit:
                    return Outcome(ending=Ending.TIMED_OUT, limit=limit)
        return Outcome(ending=Ending.CRASHED if status else Ending.FINISHED, status=status)

    def run_attached(self, given: Saved, *, on_stdin: bool) -> Outcome:
        """Runs the command on the user's terminal, and returns how it has ended."""
        self._put_in(given)
        with open(self._input_file, "rb") as file:
            process = self._start(self._command_line(), {}, stdin=file if on_stdin else None)
        with self._ended_afterwards(process) as children:
            while True:
                with suppress(KeyboardInterrupt):  # Ctrl-C is meant for the program or its debugger
                    return self._wait_for(process, children, math.inf)
