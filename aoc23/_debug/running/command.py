"""Runs a command once, and survives whatever it does."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

from aoc23._debug.running.cleanup import end_with_children
from aoc23._debug.running.outcome import Output, Transcript

_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
    0xC0000374: "a corrupt heap",
    0xC0000409: "an abort or a buffer overrun",
}


def trouble_of(status: int) -> str:
    if status < 0:
        return f"was killed by signal {-status} ({signal.strsignal(-status)})"
    if status >= 0xC0000000:
        return f"crashed with {_WINDOWS_CRASHES.get(status, 'an exception')} (0x{status:X})"
    return f"exited with status {status}" if status else ""


def _drain(pipe: IO[bytes], transcript: Transcript) -> None:
    with pipe:
        shutil.copyfileobj(pipe, transcript)


def run_process(
    words: list[str], folder: Path, stdin: IO[bytes], limit: float, watch: Callable[[int], None]
) -> Output:
    """`watch` is told the id of the process, and 0 once that has ended."""
    # Left to itself, `uv run` would point the user's virtual environment at the scratch copy.
    environment = os.environ | {"PWD": str(folder), "UV_NO_SYNC": "1"}
    process = subprocess.Popen(
        words,
        bufsize=0,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=folder,
        env=environment,
        start_new_session=True,
    )
    stdout, stderr = Transcript(), Transcript()
    readers = [
        threading.Thread(target=_drain, args=pair, daemon=True)
        for pair in [(process.stdout, stdout), (process.stderr, stderr)]
    ]
    try:
        watch(process.pid)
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
        watch(0)
    for reader in readers:
        reader.join(1)  # a child that left the process group may still hold the pipe
    if status is None:
        return Output(str(stdout), str(stderr), f"timed out after {limit:.3g} s", timed_out=True)
    return Output(str(stdout), str(stderr), trouble_of(status))
