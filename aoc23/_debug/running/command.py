"""Runs a command once in the copy of its project, and survives whatever it does."""

import errno
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NamedTuple

from aoc23._debug.running.cleanup import end_with_children
from aoc23._debug.running.inputs import Saved
from aoc23._debug.running.outcome import Ending, Outcome, Transcript
from aoc23._debug.running.project_copy import ProjectCopy
from aoc23._debug.running.project_files import is_library
from aoc23._text import printable

INSIDE_A_RUN = "AOC23_INSIDE_A_RUN"

# These keep tools away from what they share with the real project.
_VARIABLES = {
    INSIDE_A_RUN: "1",
    "AOC_SESSION": "",  # set, so that no .env file fills it in
    "CARGO_TARGET_DIR": "target",
    "CARGO_BUILD_BUILD_DIR": "target",
    "POETRY_VIRTUALENVS_IN_PROJECT": "true",
    "PIPENV_VENV_IN_PROJECT": "1",
    "UV_NO_SYNC": "1",
}
_DROPPED_VARIABLES = {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}
_UNATTENDED = {"MPLBACKEND": "Agg", "PYTHONBREAKPOINT": "0"}

_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
    0xC0000374: "a corrupt heap",
    0xC0000409: "an abort or a buffer overrun",
}


class Launch(NamedTuple):
    """What to start, and where the user would."""

    words: Sequence[str]
    folder: Path


def trouble_of(status: int) -> str:
    if status < 0:
        return f"was killed by signal {-status} ({signal.strsignal(-status)})"
    if status >= 0xC0000000:
        return f"crashed with {_WINDOWS_CRASHES.get(status, 'an exception')} (0x{status:X})"
    return f"exited with status {status}"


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


def _drain(pipe: IO[bytes], transcript: Transcript) -> None:
    with pipe:
        shutil.copyfileobj(pipe, transcript)


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    copy: ProjectCopy
    files: tuple[Path, ...] = ()  # of the project; the input takes their place in the copy
    other_stdin: Saved | None = None  # in place of the input

    @property
    def takes_a_name(self) -> bool:
        return any("{}" in word for word in self.words)

    def _put_in(self, given: Saved) -> Path:
        """Returns the file for standard input and for {}."""
        for file in self.files:
            self.copy.write(self.copy.of(file), bytes(given))
        path = self.copy.scratch / "input.txt"
        self.copy.write(path, bytes(self.other_stdin or given))
        return path

    def _start(
        self,
        path: Path,
        variables: dict[str, str],
        **options: Any,  # noqa: ANN401
    ) -> "subprocess.Popen[bytes]":
        copy, program = self.copy, self.words[0]
        # Left to itself, Windows looks beside the running Python first, and for .exe files only.
        if found := shutil.which(program):
            program = os.path.abspath(found)
        if not any(map(is_library, Path(program).parents)):
            program = copy.redirected(program)
        words = [
            program,
            *(copy.redirected(word).replace("{}", str(path)) for word in self.words[1:]),
        ]

        folder, no_token = str(copy.of(copy.folder)), str(copy.scratch / "aocd")
        kept = os.environ.keys() - _DROPPED_VARIABLES
        environment = {name: copy.redirected(os.environ[name]) for name in kept}
        environment.update(
            _VARIABLES | variables, PWD=folder, AOCD_DIR=no_token, AOCD_CONFIG_DIR=no_token
        )
        try:
            return subprocess.Popen(words, bufsize=0, cwd=folder, env=environment, **options)
        except OSError as error:
            advice = _advice_on_starting(self.words[0], error)
            message = printable(f"cannot run {self.words[0]}: {error.strerror}. {advice}".strip())
            raise OSError(error.errno, message) from None

    def run(self, given: Saved, limit: float) -> Outcome:
        path, transcripts = self._put_in(given), [Transcript(), Transcript()]
        with open(os.devnull if self.takes_a_name else path, "rb", buffering=0) as stdin:
            pipe = subprocess.PIPE
            process = self._start(
                path, _UNATTENDED, stdin=stdin, stdout=pipe, stderr=pipe, start_new_session=True
            )
            status = self._wait_for(process, transcripts, limit)
            read_stdin = stdin.tell() > 0
        if status is None:
            ending, trouble = Ending.TIMED_OUT, f"timed out after {limit:.3g} s"
        elif status:
            ending, trouble = Ending.CRASHED, trouble_of(status)
        else:
            ending, trouble = Ending.FINISHED, ""
        stdout, stderr = (self.copy.with_real_names(str(each)) for each in transcripts)
        return Outcome(stdout, stderr, ending, trouble, read_stdin=read_stdin)

    def _wait_for(
        self, process: "subprocess.Popen[bytes]", transcripts: list[Transcript], limit: float
    ) -> int | None:
        """The exit status, or None after a time-out."""
        self.copy.note_running(process.pid)
        pairs = zip([process.stdout, process.stderr], transcripts, strict=True)
        readers = [threading.Thread(target=_drain, args=pair, daemon=True) for pair in pairs]
        try:
            for reader in readers:
                reader.start()
            deadline = time.monotonic() + limit
            # One long wait would wake late, and on Windows be deaf to Ctrl-C.
            while (status := process.poll()) is None and time.monotonic() < deadline:
                time.sleep(0.002)
        finally:
            if sys.platform != "win32" or process.poll() is None:  # taskkill needs it alive
                end_with_children(process.pid)
            with suppress(OSError, subprocess.TimeoutExpired):
                process.kill()
                process.wait(5)
            self.copy.note_running(0)
        for reader in readers:
            reader.join(1)  # a child that left the session may still hold the pipe
        return status

    def run_attached(self, given: Saved, *, on_stdin: bool) -> int:
        """Runs it on the user's terminal, and returns its exit status."""
        path = self._put_in(given)
        with (
            open(path, "rb") as file,
            self._start(path, {}, stdin=file if on_stdin else None) as process,
        ):
            while True:
                with suppress(KeyboardInterrupt):  # Ctrl-C is meant for the program or its debugger
                    return process.wait()
