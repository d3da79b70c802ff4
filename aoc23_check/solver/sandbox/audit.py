"""Holds a whole Python process, by the events that Python raises for auditing.

This is for a system that has no sandbox. It does not see what C code does, which is why the working
folder must be a copy.
"""

import errno
import os
import re
import socket
import sys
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
# Not every Python has an event for a pool's new worker, but these modules are what starts one.
_STARTS_WORKERS = re.compile(r"\.popen_(spawn|forkserver|loky)")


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
    if event in _PROGRAMS or (event == "import" and _STARTS_WORKERS.search(arguments[0])):
        return "a new program"
    if event in _NETWORK:
        return None if _is_local(arguments[0]) else "the network"
    if event == "open" and not arguments[2] & _WRITING:
        return None
    paths = (arguments[index] for index in _CHANGES.get(event, ()))
    return next((f"a change to {path}" for path in paths if not _may_change(path, scratch)), None)


def hold_this_process(scratch: Path) -> None:
    """There is no way back."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if refused := _refused_in(event, arguments, scratch):
            raise PermissionError(errno.EACCES, f"The sandbox refuses {refused}")

    sys.addaudithook(hook)
