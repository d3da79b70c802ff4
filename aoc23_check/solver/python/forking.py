"""Pays for a solver's imports once. A server loads its libraries, and forks for each run.

The server never runs the user's code, so nothing carries over from one input to the next. For each
run it is sent the libraries to load, and once it says that it is ready, the three streams. It
replies with the child's process id, and later with its exit status.
"""

import errno
import importlib
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Sequence
from contextlib import chdir, suppress
from multiprocessing import connection, reduction
from pathlib import Path
from typing import IO, Any

from aoc23_check.solver.project.cleanup import INSIDE_A_RUN
from aoc23_check.solver.project.own_files import own_modules

_SECONDS_TO_LOAD = 300
_loaded: set[str] = set()  # the modules that the server has, or has tried to load


def new_libraries() -> list[str]:
    """The project's own modules are left out, since they may read the input as they load."""
    new = {name: each for name, each in sys.modules.copy().items() if name not in _loaded}
    own = own_modules(Path(os.environ[INSIDE_A_RUN]), new)
    return [name for name in new if name not in own]


def _load(libraries: Sequence[str]) -> None:
    """No input is within reach meanwhile, so a library that reads one as it loads is left out."""
    cache = Path(os.environ["AOCD_DIR"])
    with tempfile.TemporaryDirectory() as empty, chdir(empty):
        hidden = cache.rename(cache.with_name("hidden"))
        for name in libraries:
            with suppress(Exception, SystemExit):
                importlib.import_module(name)
        shutil.rmtree(cache, ignore_errors=True)
        hidden.rename(cache)
    sys.stdout.flush()
    _loaded.update(libraries, sys.modules)


def serve(socket_number: int) -> None:
    """Returns only in a child. The server exits once `check` closes its end of the socket."""
    with connection.Connection(socket_number) as check, suppress(EOFError, ConnectionError):
        while True:
            if (libraries := check.recv()) or not _loaded:
                _load(libraries)
            check.send("ready")
            streams = [reduction.recv_handle(check) for _ in range(3)]
            if (pid := os.fork()) == 0:
                os.setsid()
                for number, stream in enumerate(streams):
                    os.dup2(stream, number)
            for stream in streams:
                os.close(stream)
            if pid == 0:
                return
            check.send(pid)
            check.send(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    sys.exit()


def reply_of(server: "connection.Connection") -> Any:
    """On macOS, to send a stream waits for a reply, and has no time limit of its own."""
    with suppress(EOFError):
        if server.poll(_SECONDS_TO_LOAD):
            return server.recv()
    raise OSError(errno.EPIPE, "the process that runs your code has died, or is stuck loading it")


class ForkedRun:
    """One child of the server, as `check` sees it. It behaves as a `subprocess.Popen` does."""

    def __init__(
        self, server: "connection.Connection", libraries: Sequence[str], stdin: IO[bytes]
    ) -> None:
        self._server = server
        self._status: int | None = None
        stdout, child_stdout = os.pipe()
        stderr, child_stderr = os.pipe()
        self.stdout: IO[bytes] | None = os.fdopen(stdout, "rb", buffering=0)
        self.stderr: IO[bytes] | None = os.fdopen(stderr, "rb", buffering=0)
        try:
            server.send(libraries)
            reply_of(server)
            for stream in (stdin.fileno(), child_stdout, child_stderr):
                reduction.send_handle(server, stream, 0)
        finally:
            os.close(child_stdout)
            os.close(child_stderr)
        self.pid: int = reply_of(server)

    def poll(self) -> int | None:
        return self.wait(0)

    def wait(self, timeout: float) -> int | None:
        if self._status is None and self._server.poll(timeout):
            self._status = reply_of(self._server)
        return self._status

    def kill(self) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):  # its status is on the way
                os.kill(self.pid, signal.SIGKILL)
