"""Ends a solver and removes the scratch folder.

As a script, it does so for a `check` that was killed: it is told each solver's process id, and
acts when the pipe from `check` closes. So it imports nothing of aoc23.
"""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress


def end_with_children(pid: int) -> None:
    with suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform == "win32":
            words = ["taskkill", "/F", "/T", "/PID", str(pid)]
            subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=5)
        else:
            os.killpg(pid, signal.SIGKILL)


if __name__ == "__main__":
    if running := int([0, *sys.stdin][-1]):
        end_with_children(running)
    shutil.rmtree(sys.argv[1], ignore_errors=True)
