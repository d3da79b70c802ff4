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

_SECONDS_TO_TIDY_UP = 0.5
_SECONDS_TO_END = 2  # a process may start another while it is being ended


def _all_processes() -> list[int]:
    is_listed = sys.platform == "linux"
    names = os.listdir("/proc") if is_listed else subprocess.getoutput("ps -Ao pid=").split()
    return [int(name) for name in names if name.isdigit()]


def _name_for(folder: str) -> bytes:
    return os.fsencode(folder)[-15:]  # Linux keeps no more, and the random part is at the end


def mark_this_process(folder: str) -> None:
    """A fork of the caller shows the caller's variables to others, so its name is its mark."""
    with suppress(OSError), open("/proc/self/comm", "wb") as file:
        file.write(_name_for(folder))


def _marked_with(folder: str) -> list[int]:
    variable = os.fsencode(f"{INSIDE_A_RUN}={folder}")
    if sys.platform != "linux":
        lines = subprocess.check_output(["ps", "-AEww", "-o", "pid=,command="]).splitlines()
        return [int(line.split()[0]) for line in lines if variable in line]
    found = []
    for pid in _all_processes():
        for place, mark in ("comm", _name_for(folder)), ("environ", variable):
            with suppress(OSError), open(f"/proc/{pid}/{place}", "rb") as file:
                if mark in file.read() and not _is_zombie(pid):
                    found.append(pid)
    return found


def _is_zombie(pid: int) -> bool:
    with suppress(OSError), open(f"/proc/{pid}/stat", "rb") as file:
        return b") Z " in file.read()
    return False


def processes_of(session: int, folder: str = "") -> set[int]:
    """Children stay in the session, even in groups of their own. The folder finds any others."""
    found = set(_marked_with(folder) if folder else ())
    for pid in _all_processes() if session else ():
        with suppress(OSError):
            if os.getsid(pid) == session and not _is_zombie(pid):
                found.add(pid)
    return found


def end_processes(session: int, folder: str = "") -> None:
    """Asks first, since Python frees shared memory in a process that outlasts the others."""
    start = time.monotonic()
    while (left := processes_of(session, folder)) and time.monotonic() < start + _SECONDS_TO_END:
        is_early = time.monotonic() < start + _SECONDS_TO_TIDY_UP
        for pid in sorted(left):  # or else a shell would tell of the end of its children
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM if is_early else signal.SIGKILL)
        time.sleep(0.002)


if __name__ == "__main__":
    # Unlike rmtree, this also removes what is read-only.
    with tempfile.TemporaryDirectory(
        None, PREFIX, sys.argv[1], ignore_cleanup_errors=True
    ) as scratch:
        print(os.path.basename(scratch), flush=True)
        last_told = int([0, *sys.stdin][-1])
        if sys.platform != "win32":  # there, a job object has ended them
            end_processes(last_told, scratch)
