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
from collections.abc import Container, Iterable, Sequence
from contextlib import chdir, suppress
from multiprocessing import connection, reduction
from pathlib import Path
from typing import IO, Any

from aoc23_check.solver.project.cleanup import INSIDE_A_RUN
from aoc23_check.solver.project.own_files import is_own

_SECONDS_TO_LOAD = 300


def imported_libraries(known: Container[str]) -> list[str]:
    """The project's own modules are left out, since they may read the input as they load."""
    scratch = Path(os.environ[INSIDE_A_RUN])
    new = {name: module for name, module in sys.modules.copy().items() if name not in known}
    files = {name: getattr(module, "__dict__", {}).get("__file__") for name, module in new.items()}
    return [name for name, file in files.items() if file and not is_own(str(file), scratch)]


def _load(libraries: Iterable[str]) -> None:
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


def serve(socket_number: int) -> None:
    """Returns only in a child. The server exits once `check` closes its end of the socket."""
    with connection.Connection(socket_number) as check, suppress(EOFError, ConnectionError):
        while True:
            _load(check.recv())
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
            # On macOS, to send a stream waits for a reply, and has no time limit of its own.
            if not server.poll(_SECONDS_TO_LOAD):
                raise OSError(errno.ETIMEDOUT, "your libraries take too long to load")
            self._reply()
            for stream in (stdin.fileno(), child_stdout, child_stderr):
                reduction.send_handle(server, stream, 0)
        finally:
            os.close(child_stdout)
            os.close(child_stderr)
        self.pid: int = self._reply()

    def _reply(self) -> Any:  # noqa: ANN401
        try:
            return self._server.recv()
        except EOFError:
            raise OSError(errno.EPIPE, "the process that runs your code has died") from None

    def poll(self) -> int | None:
        return self.wait(0)

    def wait(self, timeout: float) -> int | None:
        if self._status is None and self._server.poll(timeout):
            self._status = self._reply()
        return self._status

    def kill(self) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):  # its status is on the way
                os.kill(self.pid, signal.SIGKILL)
