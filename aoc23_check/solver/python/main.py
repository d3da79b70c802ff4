"""The process that runs a function or a notebook: once, or as a server that forks for each run."""

import io
import json
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from aoc23_check.solver.project.cleanup import INSIDE_A_RUN
from aoc23_check.solver.project.own_files import is_own_code
from aoc23_check.solver.python import forking
from aoc23_check.solver.python.calling import call
from aoc23_check.solver.sandbox.audit import hold_this_process
from aoc23_check.solver.watching.aoc23_watcher import SIGHTINGS, Watcher

OUR_FAULT = 213  # an exit status


@contextmanager
def never_returning() -> Iterator[None]:
    """The user's errors are caught further in. A fork must never get back to the caller's code."""
    try:
        yield
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(OUR_FAULT)


def run(program: Callable[[], dict[str, object]], record_path: str) -> None:
    is_watched = record_path and Path(record_path).with_name(SIGHTINGS).exists()
    watcher = Watcher(is_own_code) if is_watched else None
    record = program()
    if watcher:
        watcher.report()
    if record_path:
        Path(record_path).write_text(json.dumps(record | {"libraries": forking.new_libraries()}))
    for stream in filter(None, [sys.__stdout__, sys.__stderr__]):
        if not stream.closed:
            stream.flush()
    # An ordinary exit would wait for any thread or pool that is left open.
    os._exit("exception" in record)


def _program_in(path: str, scratch: Path, is_on_terminal: bool) -> Callable[[], dict[str, object]]:
    """A function needs no IPython, and a notebook no cloudpickle."""
    if path.endswith(".ipynb"):
        from aoc23_check.solver.python.ipython import Shell

        return partial(Shell.made().run_notebook, path, shows_errors=is_on_terminal)
    from aoc23_check.solver.python.sending import received

    return lambda: call(received(path, scratch))


def main() -> None:
    """The arguments are the notebook or the pickled function, and three that may be empty.

    Those are the file for the record, the socket of a server, and a flag that this process must
    hold itself, since the system has no sandbox.
    """
    path, record_path, socket_number, holds_itself = sys.argv[1:]
    scratch = Path(os.environ[INSIDE_A_RUN])
    sys.argv[:] = [path]
    if record_path and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    with never_returning():
        program = _program_in(path, scratch, is_on_terminal=not record_path)
        if holds_itself:
            hold_this_process(scratch)
        if socket_number:
            forking.serve(int(socket_number))
        run(program, record_path)
