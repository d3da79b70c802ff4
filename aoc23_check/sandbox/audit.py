"""Holds Python code in this process, by the events that Python raises for auditing.

A hook cannot be removed. So it is added once, and binds only the threads that are being held. It
does not see what C code does, which is why the working folder must be a copy.
"""

import errno
import os
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Each of these changes the paths among its arguments that have these indexes.
_CHANGES = {
    "open": [0],
    "os.chmod": [0],
    "os.chown": [0],
    "os.link": [0, 1],
    "os.mkdir": [0],
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.rmdir": [0],
    "os.symlink": [1],
    "os.truncate": [0],
    "os.utime": [0],
    "shutil.copyfile": [1],
    "shutil.rmtree": [0],
    "sqlite3.connect": [0],
    "_winapi.CopyFile2": [1],
}
_NETWORK = {
    "http.client.send",  # on a connection that was open before
    "socket.connect",
    "socket.getaddrinfo",
    "socket.gethostbyname",
    "socket.sendmsg",
    "socket.sendto",
}
_PROGRAMS = {
    "os.exec",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "subprocess.Popen",
    "_posixsubprocess.fork_exec",
    "_winapi.CreateProcess",
}
_EVENTS = frozenset({*_CHANGES, *_NETWORK, *_PROGRAMS})
_SECONDS_FOR_LATE_THREADS = 1

_held: dict[threading.Thread, Path] = {}  # with the scratch folder of each


def _is_local(sender: object) -> bool:
    if isinstance(sender, socket.socket) and sender.family == getattr(socket, "AF_UNIX", None):
        return True
    # On Windows, the pair of sockets that asyncio needs is a connection to this process itself.
    return sys._getframe(3).f_code.co_name.endswith("socketpair")


def _may_change(path: str | bytes | os.PathLike[str] | int, scratch: Path) -> bool:
    if isinstance(path, int) or path in (os.devnull, ":memory:"):
        return True
    return Path(os.path.realpath(os.fsdecode(path))).is_relative_to(scratch)


def _refused_in(event: str, arguments: tuple[Any, ...], scratch: Path) -> str | None:
    if event in _PROGRAMS:
        return "a new program"
    if event in _NETWORK:
        return None if _is_local(arguments[0]) else "the network"
    if event == "open" and not arguments[2] & _WRITING:
        return None
    paths = (arguments[index] for index in _CHANGES[event])
    return next((f"a change to {path}" for path in paths if not _may_change(path, scratch)), None)


def _hook(event: str, arguments: tuple[Any, ...]) -> None:
    if not _held or event not in _EVENTS:
        return
    scratch = _held.get(threading.current_thread())
    if scratch and (refused := _refused_in(event, arguments, scratch)):
        raise PermissionError(errno.EACCES, f"The sandbox refuses {refused}")


def _passing_on_the_hold(
    start: Callable[[threading.Thread], None],
) -> Callable[[threading.Thread], None]:
    @wraps(start)
    def start_held(thread: threading.Thread) -> None:
        if scratch := _held.get(threading.current_thread()):
            _held[thread] = scratch
        start(thread)

    return start_held


def _raising_an_event(fork_exec: Callable[..., int]) -> Callable[..., int]:
    def audited(*arguments: object) -> int:
        sys.audit("_posixsubprocess.fork_exec")
        return fork_exec(*arguments)

    return audited


@cache
def _add_hook() -> None:
    """Not every Python has an event for a new thread, or for a worker of multiprocessing."""
    sys.addaudithook(_hook)
    threading.Thread.start = _passing_on_the_hold(threading.Thread.start)  # type: ignore[assignment, method-assign]
    if sys.platform != "win32":
        import _posixsubprocess

        _posixsubprocess.fork_exec = _raising_an_event(_posixsubprocess.fork_exec)


@contextmanager
def this_thread_held(scratch: Path) -> Iterator[None]:
    """The threads that it starts meanwhile stay held, until `release_threads` is called."""
    _add_hook()
    usual = tempfile.tempdir
    tempfile.tempdir = str(scratch / "tmp")
    _held[threading.current_thread()] = scratch
    try:
        yield
    finally:
        del _held[threading.current_thread()]
        tempfile.tempdir = usual


def release_threads(scratch: Path) -> None:
    """First gives them a moment to end, since one may be about to submit the last answer."""
    deadline = time.monotonic() + _SECONDS_FOR_LATE_THREADS
    while threads := [thread for thread, folder in _held.copy().items() if folder == scratch]:
        for thread in threads:
            if thread.is_alive():
                thread.join(max(0, deadline - time.monotonic()))
            del _held[thread]
