"""Gets a function to its process: by a fork of the caller where that serves, or else by pickle."""

import os
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from multiprocessing import Pipe

from aoc23_check.solver import children
from aoc23_check.solver.outcome import UnsendableError
from aoc23_check.solver.project.environment import UNATTENDED
from aoc23_check.solver.python import entering, forking, main
from aoc23_check.solver.python.calling import call
from aoc23_check.solver.python.command import PythonCommand
from aoc23_check.solver.python.sending import pickled
from aoc23_check.solver.sandbox.audit import hold_this_process
from aoc23_check.solver.sandbox.system import confine_this_process

# A fork has none of their threads, and may wait for those for ever.
_WITH_THREADS = {"duckdb", "jax", "numba.np.ufunc.parallel", "polars", "torch"}


def _forked(
    command: PythonCommand, function: Callable[[str], object], sandbox: bool
) -> PythonCommand:
    """Raises OSError if the fork does not get as far as to serve."""
    inherited = children.memory_of(os.getpid())
    ours, theirs = Pipe()
    with warnings.catch_warnings(action="ignore"):  # of threads, which the function is not given
        pid = os.fork()
    if not pid:
        with main.never_returning():
            entering.enter(function, command.copy, command.environment(UNATTENDED), theirs.fileno())
            if sandbox:
                hold = hold_this_process if command.holds_itself else confine_this_process
                hold(command.copy.scratch)
            theirs.send("entered")
            forking.serve(theirs.fileno())
            entering.unshare_memory()
            main.run(partial(call, function), str(command.record_file))
    theirs.close()
    command.server.connect(pid, partial(os.waitpid, pid, 0), ours)
    try:
        forking.reply_of(ours)
    except BaseException:
        command.close()
        raise
    return replace(command, memory_limit=command.memory_limit + inherited)


def command_for(
    function: Callable[[str], object], command: PythonCommand, sandbox: bool
) -> PythonCommand:
    """Raises UnsendableError."""
    can_fork = hasattr(os, "fork")
    has_threads = not _WITH_THREADS.isdisjoint(sys.modules)
    if can_fork and not has_threads:
        with suppress(OSError):
            return _forked(command, function, sandbox)
    file = command.copy.scratch / "function.pickle"
    try:
        file.write_bytes(pickled(function, command.copy))
    except UnsendableError as error:
        if not (can_fork and has_threads):
            raise
        return replace(_forked(command, function, sandbox), if_stuck=error)
    return replace(command, words=(str(file),))
