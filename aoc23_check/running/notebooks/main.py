"""The process that runs a notebook: once, or as a server that forks for each input."""

import importlib.util
import io
import os
import sys
import traceback
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Protocol

from aoc23_check.running.notebooks import forking
from aoc23_check.running.notebooks.cells import read_notebook
from aoc23_check.running.notebooks.plain import PlainShell, python_in
from aoc23_check.running.notebooks.record import Record, heading_of
from aoc23_check.running.notebooks.spoilage import Spoilage
from aoc23_check.sandbox.audit import this_thread_held


class Shell(Protocol):
    skipped_lines: list[str]

    def run(self, source: str, name: str) -> BaseException | None:
        """Runs one cell, and returns what it raises."""


def _is_plain_python(source: str) -> bool:
    with suppress(SyntaxError, ValueError):
        is_whole = not python_in(source, "")[1]
        return is_whole and "ipython" not in source.lower() and "await" not in source
    return False


def _shell(wants_ipython: bool) -> Shell:
    if wants_ipython and importlib.util.find_spec("IPython"):
        from aoc23_check.running.notebooks.ipython import IPythonShell

        return IPythonShell()
    return PlainShell()


def _run_cells(shell: Shell, path: str, record_path: str) -> None:
    """With no record to write, this is on the user's terminal, and shows each error there."""
    cells = read_notebook(path).cells
    sys.path.insert(0, "")
    spoilage = Spoilage(cells)
    for cell in cells:
        if not cell.source.strip():
            continue
        print(f"\n{heading_of(cell.name)}", flush=True)
        error = shell.run(cell.source, f"{path}, {cell.name}")
        spoilage.note(cell, error)
        if error and not record_path:
            sys.stdout.flush()
            traceback.print_exception(error)
    if record_path:
        names = [cell.name for cell in cells]
        record = Record(names, spoilage.errors, shell.skipped_lines, forking.imported_libraries())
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
    # Without a fork, each run would wait for IPython to load, so only those that need it do.
    is_plain = all(_is_plain_python(cell.source) for cell in read_notebook(path).cells)
    shell = _shell(wants_ipython=hasattr(os, "fork") or not is_plain)
    with this_thread_held(Path(scratch)) if scratch else nullcontext():
        if socket_number:
            forking.serve(int(socket_number), lambda: _run_cells(shell, path, record_path))
        else:
            _run_cells(shell, path, record_path)
