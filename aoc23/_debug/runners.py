"""Runs someone's solver on one input, and survives whatever it does."""

import io
import math
import numbers
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from decimal import Decimal
from typing import IO, TYPE_CHECKING, NamedTuple

from aoc23._debug.answers import find_answer
from aoc23._errors import clipped

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_KEPT = 1 << 20  # bytes at each end of an output


class Outcome(NamedTuple):
    got: int | float | None
    account: str  # what the solver did, to follow the words "Your solver"
    output: str = ""  # worth showing if it failed
    timed_out: bool = False


class _Transcript(io.RawIOBase):
    """Keeps the two ends of what is written, however much that is."""

    def __init__(self) -> None:
        self._held = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: "ReadableBuffer") -> int:
        self._held += data
        if len(self._held) > 3 * _KEPT:
            self._held[_KEPT:-_KEPT] = b"\n...\n"
        return memoryview(data).nbytes

    def drain(self, pipe: IO[bytes]) -> None:
        with pipe:
            shutil.copyfileobj(pipe, self)

    def __str__(self) -> str:
        return self._held.decode(errors="replace")


def _read_output(output: str, part: int, verb: str, shown: str) -> Outcome:
    if found := find_answer(output, part):
        return Outcome(found[0], f'gave {found[0]}, read from the line "{clipped(found[1])}"')
    return Outcome(None, f"{verb} no number", shown)


def run_function(solver: Callable[[str], object], part: int, text: str) -> Outcome:
    printed = _Transcript()
    try:
        stdout = io.TextIOWrapper(io.BufferedWriter(printed), "utf-8", "replace")
        with stdout, redirect_stdout(stdout):
            result = solver(text)
    except (Exception, SystemExit) as error:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        report = "".join(traceback.format_exception(type(error), error, frames))
        return Outcome(None, f"raised {type(error).__name__}", f"{printed}{report}")
    if isinstance(result, tuple | list) and len(result) == 2:
        result = result[part - 1]
    if isinstance(result, str):
        return _read_output(result, part, "returned a str with", result)
    if isinstance(result, numbers.Integral):
        return Outcome(int(result), f"gave {result}")
    if isinstance(result, numbers.Real | Decimal) and math.isfinite(result):
        return Outcome(float(result), f"gave {result}")
    account = f"returned {clipped(repr(result))}; it must return the number, not print it"
    return Outcome(None, account, str(printed))


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _run(words: list[str], stdin: IO[bytes], timeout: float) -> tuple[int | None, str, str]:
    """The exit status, or None after a time-out, and both outputs."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        words, bufsize=0, stdin=stdin, stdout=pipe, stderr=pipe, start_new_session=True
    )
    stdout, stderr = _Transcript(), _Transcript()
    readers = [
        threading.Thread(target=transcript.drain, args=[stream], daemon=True)
        for transcript, stream in [(stdout, process.stdout), (stderr, process.stderr)]
    ]
    status = None
    try:
        for reader in readers:
            reader.start()
        with suppress(subprocess.TimeoutExpired):
            status = process.wait(timeout)
    finally:
        _end_with_children(process)
    for reader in readers:
        reader.join(1)  # a child that left the process group may still hold the pipe
    return status, str(stdout), str(stderr)


def run_command(command: list[str], part: int, timeout: float, text: str) -> Outcome:
    with tempfile.TemporaryDirectory(prefix="aoc23-", ignore_cleanup_errors=True) as folder:
        path = os.path.join(folder, "input.txt")
        with open(path, "wb") as file:
            file.write(text.encode())
        words = [word.replace("{}", path) for word in command]
        with open(path if words == command else os.devnull, "rb") as stdin:
            status, stdout, stderr = _run(words, stdin, timeout)
    output = "\n".join(filter(None, [stdout.rstrip(), stderr.rstrip()]))
    if status is None:
        return Outcome(None, f"timed out: it was still running after {timeout:g} s", output, True)
    if status < 0:
        return Outcome(
            None, f"was killed by signal {-status} ({signal.strsignal(-status)})", output
        )
    if status > 0:
        return Outcome(None, f"exited with status {status}", output)
    return _read_output(stdout, part, "printed", output)
