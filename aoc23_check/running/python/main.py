"""The process that runs a notebook: once, or as a server that forks for each input."""

import io
import os
import sys
import traceback
from contextlib import nullcontext
from pathlib import Path

from aoc23_check.running.python import forking
from aoc23_check.running.python.cells import read_notebook
from aoc23_check.running.python.ipython import Shell
from aoc23_check.running.python.record import CellError, Record, heading_of
from aoc23_check.sandbox.audit import this_thread_held


def _run_cells(shell: Shell, path: str, record_path: str) -> None:
    """With no record to write, this is on the user's terminal, and shows each error there."""
    cells = read_notebook(path).cells
    sys.path.insert(0, "")
    errors = []
    for cell in cells:
        if not cell.source.strip():
            continue
        print(f"\n{heading_of(cell.name)}", flush=True)
        if error := shell.run(cell.source, f"{path}, {cell.name}"):
            trace = "".join(traceback.format_exception(error))
            errors.append(CellError(cell.number, type(error).__name__, trace))
            if not record_path:
                sys.stdout.flush()
                sys.stderr.write(trace)
    if record_path:
        names = [cell.name for cell in cells]
        record = Record(names, errors, shell.skipped_lines, forking.imported_libraries())
        Path(record_path).write_text(record.as_json())


def main() -> None:
    """The arguments are the notebook, and three that may be empty.

    Those are the file for the record, the socket of a server, and the scratch folder to which the
    cells are held if the system has no sandbox.
    """
    path, record_path, socket_number, scratch = sys.argv[1:]
    sys.argv[:] = [path]
    for screen in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(screen, None)
    if record_path and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    shell = Shell()
    with this_thread_held(Path(scratch)) if scratch else nullcontext():
        if socket_number:
            forking.serve(int(socket_number), lambda: _run_cells(shell, path, record_path))
        else:
            _run_cells(shell, path, record_path)
