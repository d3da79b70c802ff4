"""Starts commands in the operating system's sandbox, once it has proved that there is one."""

import ctypes
import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from aoc23_check.solver.sandbox import linux

_DEVICES = ["/dev/null", "/dev/shm", "/dev/tty", "/dev/stdout", "/dev/stderr"]
_FOR_LOCKS = ["/tmp/.dotnet"]  # .NET keeps them there, whatever TMPDIR says
_FOR_DEBUGGERS = ["/dev/ptmx", "/dev/pts", "/proc"]  # new terminals, and the memory of a child
_MACOS_TEMPORARY_FOLDER, _MACOS_CACHE_FOLDER = 65537, 65538  # as confstr knows them

# Of the rules that match, the last one counts.
_MACOS_PROFILE = """(version 1)
(allow default)
(deny network*)
(allow network* (local unix-socket))
(allow network* (remote unix-socket))
(deny file-write*)
(allow file-write* (subpath {scratch}) (subpath "/dev"))
(allow file-write* (subpath {cache}) (prefix {temporary}))"""

# To connect a datagram socket sends nothing.
_PROOF = """import _socket as socket, sys
def is_refused(attempt):
    try:
        attempt()
    except PermissionError:
        return True
inside, outside = sys.argv[1:]
open(inside, "w").close()
assert is_refused(lambda: open(outside, "a"))
assert is_refused(lambda: socket.socket(type=socket.SOCK_DGRAM).connect(("127.0.0.1", 9)))"""


Popen: TypeAlias = "subprocess.Popen[bytes]"
Starter: TypeAlias = Callable[..., Popen]  # it takes the arguments of subprocess.Popen


def _macos_profile(scratch: Path) -> str:
    """Apple's compilers need the user's cache folder, and one file in the temporary folder."""
    paths = {
        "scratch": str(scratch),
        "cache": os.path.realpath(f"{os.confstr(_MACOS_CACHE_FOLDER)}"),
        "temporary": os.path.realpath(f"{os.confstr(_MACOS_TEMPORARY_FOLDER)}/xcrun_db"),
    }
    quoted = {name: json.dumps(path, ensure_ascii=False) for name, path in paths.items()}
    return _MACOS_PROFILE.format_map(quoted)


def confine_this_process(scratch: Path) -> None:
    """On Linux this holds the calling thread, which in a fork is all. Raises OSError."""
    if sys.platform == "linux":
        linux.confine_this_thread([str(scratch), *_DEVICES, *_FOR_LOCKS, *_FOR_DEBUGGERS])
        return
    profile, error = _macos_profile(scratch).encode(), ctypes.c_char_p()
    status = ctypes.CDLL(None).sandbox_init(profile, ctypes.c_uint64(0), ctypes.byref(error))
    if status or os.access(scratch.parent, os.W_OK):
        raise OSError("the sandbox does not hold")


def _start_on_macos(scratch: Path, words: Sequence[str], /, **options: Any) -> Popen:  # noqa: ANN401
    # sandbox-exec itself always starts, and would hide that the program does not.
    program = os.path.join(options.get("cwd", ""), words[0])
    if not shutil.which(words[0]) and not shutil.which(program):
        code = errno.EACCES if os.path.exists(program) else errno.ENOENT
        raise OSError(code, os.strerror(code))
    profile = _macos_profile(scratch)
    return subprocess.Popen(["/usr/bin/sandbox-exec", "-p", profile, *words], **options)


def _starter(scratch: Path, stack: ExitStack) -> Starter:
    if sys.platform == "linux":
        # One thread is confined for good, and starts each process.
        thread = stack.enter_context(ThreadPoolExecutor(max_workers=1))
        thread.submit(confine_this_process, scratch).result()
        start: Starter = subprocess.Popen
        return lambda words, **options: thread.submit(start, words, **options).result()
    if sys.platform == "darwin":
        return partial(_start_on_macos, scratch)
    raise OSError("this system has no sandbox")


def _holds(start: Starter, scratch: Path) -> bool:
    """Makes harmless attempts at all that must be refused."""
    with tempfile.NamedTemporaryFile(prefix="aoc23-proof-", dir=scratch.parent) as outside:
        words = [sys.executable, "-I", "-S", "-c", _PROOF, str(scratch / "proof"), outside.name]
        return start(words, stderr=subprocess.DEVNULL).wait() == 0


@contextmanager
def system_sandbox(scratch: Path) -> Iterator[Starter | None]:
    """Yields None if there is no sandbox, or if it does not hold."""
    with ExitStack() as stack:
        proved = None
        with suppress(OSError):
            start = _starter(scratch, stack)
            proved = start if _holds(start, scratch) else None
        yield proved
