"""The processes of one run: how much memory they hold, and how they are ended."""

import ctypes
import os
import re
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from aoc23_check.solver.project.cleanup import end_processes, processes_of

_MOST_MEMORY = 4 * 10**9  # bytes

if sys.platform == "win32":
    _EXTENDED_LIMITS = 9
    _SIZE_OF_LIMITS = 144 if struct.calcsize("P") == 8 else 112
    _KILL_ON_CLOSE = 0x2000
    _MAY_ASSIGN = 0x0101
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = ctypes.c_void_p

    def _machine_memory() -> int:
        status = (ctypes.c_uint64 * 8)(64)  # its own size, and then the total
        _kernel.GlobalMemoryStatusEx(status)
        return int(status[1])

    class Children:
        """Windows ends all processes of a job when it is closed, also if `check` is killed."""

        def __init__(self, pid: int, scratch: Path) -> None:
            self._job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
            process = ctypes.c_void_p(_kernel.OpenProcess(_MAY_ASSIGN, False, pid))
            limits = struct.pack("16xI", _KILL_ON_CLOSE).ljust(_SIZE_OF_LIMITS, b"\0")
            _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, len(limits))
            _kernel.AssignProcessToJobObject(self._job, process)
            _kernel.CloseHandle(process)

        def memory(self) -> int:
            limits = ctypes.create_string_buffer(_SIZE_OF_LIMITS)
            _kernel.QueryInformationJobObject(
                self._job, _EXTENDED_LIMITS, limits, len(limits), None
            )
            return int(memoryview(limits.raw).cast("N")[-1])  # the job's peak comes last

        def end(self) -> None:
            _kernel.CloseHandle(self._job)

else:

    def _machine_memory() -> int:
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")

    def memory_of(pid: int) -> int:
        if sys.platform != "linux":
            return 1024 * int(subprocess.getoutput(f"ps -o rss= -p {pid}") or 0)
        with suppress(OSError):
            # The workers of a pool share pages, and this counts each page once.
            maps = Path(f"/proc/{pid}/smaps").read_text("latin1")
            return 1024 * sum(map(int, re.findall(r"^Pss: *(\d+)", maps, re.MULTILINE)))
        return 0

    class Children:
        def __init__(self, pid: int, scratch: Path) -> None:
            self._pid = pid
            self._scratch = str(scratch)

        def memory(self) -> int:
            return sum(map(memory_of, processes_of(self._pid, self._scratch)))

        def end(self) -> None:
            """Those that have left the session are ended by the cleaner, after the last run."""
            end_processes(self._pid)


def memory_limit() -> int:
    return min(_MOST_MEMORY, _machine_memory() // 2)
