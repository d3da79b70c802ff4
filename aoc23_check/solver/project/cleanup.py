"""Ends all of a solver's processes and removes the scratch folder, however `check` itself ends.

As a script, it makes that folder, prints its name, and is told the process id of each run. It
cleans up when the pipe from `check` closes. It imports nothing of aoc23, so that it starts quickly.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

PREFIX = "aoc23-check-"
# Each process of a solver inherits this variable, whose value is the scratch folder.
INSIDE_A_RUN = "AOC23_INSIDE_A_RUN"

_MOST_SWEEPS = 20  # a process may start another while it is being ended
_SECONDS_TO_TIDY_UP = 0.5


def _all_processes() -> list[int]:
    is_listed = sys.platform == "linux"
    names = os.listdir("/proc") if is_listed else subprocess.getoutput("ps -Ao pid=").split()
    return [int(name) for name in names if name.isdigit()]


def marked_with(folder: str) -> list[int]:
    variable = os.fsencode(f"{INSIDE_A_RUN}={folder}")
    if sys.platform != "linux":
        lines = subprocess.check_output(["ps", "-AEww", "-o", "pid=,command="]).splitlines()
        return [int(line.split()[0]) for line in lines if variable in line]
    found = []
    for pid in _all_processes():
        with suppress(OSError), open(f"/proc/{pid}/environ", "rb") as file:
            if variable in file.read():
                found.append(pid)
    return found


def _is_zombie(pid: int) -> bool:
    with suppress(OSError), open(f"/proc/{pid}/stat", "rb") as file:
        return b") Z " in file.read()
    return False


def members_of(session: int) -> list[int]:
    """A process's children stay in its session, even if they form groups."""
    found = []
    for pid in _all_processes():
        with suppress(OSError):
            if os.getsid(pid) == session and not _is_zombie(pid):
                found.append(pid)
    return found


def _send(number: int, processes: list[int]) -> None:
    for pid in processes:
        with suppress(OSError):
            os.kill(pid, number)


def end_session(leader: int) -> None:
    """Asks first, since Python frees shared memory in a process that outlasts the others."""
    deadline = time.monotonic() + _SECONDS_TO_TIDY_UP
    while (left := members_of(leader)) and time.monotonic() < deadline + _SECONDS_TO_TIDY_UP:
        _send(signal.SIGTERM if time.monotonic() < deadline else signal.SIGKILL, left)
        time.sleep(0.002)


def _end_all(folder: str, running: int) -> None:
    """This also finds the processes that have left their session."""
    if running:
        end_session(running)
    for _ in range(_MOST_SWEEPS):
        if not (marked := marked_with(folder)):
            return
        _send(signal.SIGKILL, marked)


if __name__ == "__main__":
    # Unlike rmtree, this also removes what is read-only.
    with tempfile.TemporaryDirectory(
        None, PREFIX, sys.argv[1], ignore_cleanup_errors=True
    ) as scratch:
        print(os.path.basename(scratch), flush=True)
        last_told = int([0, *sys.stdin][-1])
        if sys.platform != "win32":  # there, a job object has ended them
            _end_all(scratch, last_told)
