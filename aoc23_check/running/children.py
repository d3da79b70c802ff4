"""Ends whatever a run has started, once that run is over."""

import ctypes
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from aoc23_check.project.cleanup import end_session

if sys.platform == "win32":
    _EXTENDED_LIMITS = 9
    _SIZE_OF_LIMITS = 144 if struct.calcsize("P") == 8 else 112
    _KILL_ON_CLOSE = 0x2000
    _MAY_ASSIGN = 0x0101

    @contextmanager
    def children_ended(pid: int) -> Iterator[None]:
        """Windows ends all processes of a job when it is closed, also if `check` is killed."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        process = ctypes.c_void_p(kernel.OpenProcess(_MAY_ASSIGN, False, pid))
        limits = struct.pack("16xI", _KILL_ON_CLOSE).ljust(_SIZE_OF_LIMITS, b"\0")
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        kernel.AssignProcessToJobObject(job, process)
        try:
            yield
        finally:
            kernel.CloseHandle(process)
            kernel.CloseHandle(job)

else:

    @contextmanager
    def children_ended(pid: int) -> Iterator[None]:
        """Those that are not in its session are left to the cleaner, at the end of the check."""
        try:
            yield
        finally:
            end_session(pid)
