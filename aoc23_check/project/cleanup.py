"""Ends a solver and removes the scratch folder, however `check` itself ends.

As a script, it makes that folder, prints its name, and is told the process id of each solver. It
cleans up when the pipe from `check` closes. It imports nothing of aoc23, so that it starts quickly.
"""

import glob
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress

PREFIX = "aoc23-check-"


def end_with_children(pid: int) -> None:
    """The process leads a session. Its children stay in that, even if they form groups."""
    if sys.platform == "win32":
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, timeout=5
            )
        return
    everyone = (
        os.listdir("/proc")
        if sys.platform == "linux"
        else subprocess.getoutput("ps -Ao pid=").split()
    )
    for other in map(int, filter(str.isdigit, everyone)):
        with suppress(OSError):
            if os.getsid(other) == pid:
                os.killpg(os.getpgid(other), signal.SIGKILL)


def end_with_descendants(pid: int) -> None:
    """This is for a process that shares our terminal, and so has no session of its own."""
    if sys.platform == "win32":
        end_with_children(pid)
        return
    if sys.platform == "linux":
        lists = glob.glob(f"/proc/{pid}/task/*/children")
        children = " ".join(map(_text_of, lists)).split()
    else:
        children = subprocess.getoutput(f"pgrep -P {pid}").split()
    with suppress(OSError):
        os.kill(pid, signal.SIGKILL)
    for child in filter(str.isdigit, children):
        end_with_descendants(int(child))


def _text_of(name: str) -> str:
    with suppress(OSError), open(name) as file:
        return file.read()
    return ""


if __name__ == "__main__":
    # Unlike rmtree, this also removes what is read-only.
    with tempfile.TemporaryDirectory(
        None, PREFIX, sys.argv[1], ignore_cleanup_errors=True
    ) as folder:
        print(os.path.basename(folder), flush=True)
        if running := int([0, *sys.stdin][-1]):
            end_with_children(running)
