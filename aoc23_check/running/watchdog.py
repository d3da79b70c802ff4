"""Stops a function that is past its time.

Unlike a signal, this works in any thread and on Windows. It cannot stop a call into C.
"""

import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

_DEBUGGERS = ("bdb", "_pydevd")  # pdb's kin, and those of editors
_overdue_threads: set[int] = set()


class Overdue(BaseException):
    """Raised inside the function."""

    def __del__(self) -> None:
        # A bare `except:` has swallowed it. So raise it again on the next line, outside that `try`.
        if threading.get_ident() in _overdue_threads:
            sys._getframe(1).f_trace = _raise_overdue
            sys.settrace(_raise_overdue)


def _raise_overdue(*_: object) -> NoReturn:
    raise Overdue


def _is_in_debugger(thread: int) -> bool:
    frames = traceback.walk_stack(sys._current_frames()[thread])
    return any(str(frame.f_globals.get("__name__")).startswith(_DEBUGGERS) for frame, _ in frames)


@contextmanager
def stopped_after(seconds: float) -> Iterator[None]:
    """There is no limit for someone who steps through the function."""
    thread = threading.get_ident()
    done = threading.Event()
    deadline = time.monotonic() + seconds

    def watch() -> None:
        while not done.wait(0.1) and not _is_in_debugger(thread):
            if time.monotonic() > deadline:
                _overdue_threads.add(thread)
                interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
                interrupt(ctypes.c_ulong(thread), ctypes.py_object(Overdue))
                return

    watchdog = threading.Thread(target=watch, daemon=True)
    watchdog.start()
    try:
        yield
    finally:
        done.set()
        watchdog.join()
        _overdue_threads.discard(thread)
