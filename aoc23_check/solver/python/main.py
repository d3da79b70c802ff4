"""The process that runs a function or a notebook: once, or as a server that forks for each run."""

import io
import json
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from aoc23_check.solver.project.own_files import is_own_code
from aoc23_check.solver.python import calling, forking
from aoc23_check.solver.sandbox.audit import hold_this_process
from aoc23_check.solver.watching.aoc23_watcher import SIGHTINGS, Watcher


def _program_in(path: str, is_on_terminal: bool) -> Callable[[], dict[str, object]]:
    if not path.endswith(".ipynb"):
        return partial(calling.call, path)
    from aoc23_check.solver.python.ipython import Shell  # a function needs no IPython

    return partial(Shell.made().run_notebook, path, shows_errors=is_on_terminal)


def main() -> None:
    """The arguments are the notebook or the pickled function, and three that may be empty.

    Those are the file for the record, the socket of a server, and the scratch folder to which this
    process holds itself if the system has no sandbox.
    """
    path, record_path, socket_number, scratch = sys.argv[1:]
    sys.argv[:] = [path]
    for screen in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(screen, None)
    if record_path and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    program = _program_in(path, is_on_terminal=not record_path)
    if scratch:
        hold_this_process(Path(scratch))
    if socket_number:
        forking.serve(int(socket_number))
    is_watched = Path(record_path).with_name(SIGHTINGS).exists() if record_path else False
    watcher = Watcher(is_own_code) if is_watched else None
    loaded = set(sys.modules)
    record = program() | {"libraries": forking.imported_libraries(loaded)}
    if watcher:
        watcher.report()
    if record_path:
        Path(record_path).write_text(json.dumps(record))
    for stream in filter(None, [sys.__stdout__, sys.__stderr__]):
        if not stream.closed:
            stream.flush()
    # An ordinary exit would wait for any thread or pool that is left open.
    os._exit("exception" in record)
