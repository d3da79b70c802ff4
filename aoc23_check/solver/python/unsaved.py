"""Notices that a notebook's kernel has run code which is not in the notebook's file."""

from pathlib import Path

from aoc23_check.progress import kernel_shell
from aoc23_check.solver.python.cells import Notebook, read_notebook


def _last_saved_count(notebook: Notebook, history: list[str]) -> int:
    """Returns the highest [n] that the file has for this kernel, and not for an earlier one."""
    counts = notebook.execution_counts.items()
    return max((n for n, source in counts if history[n : n + 1] == [source.strip()]), default=0)


def unsaved_code(path: Path) -> str | None:
    """Returns the newest cell that was run after the last save, and that the file does not hold."""
    shell = kernel_shell()
    if not shell:
        return None
    notebook = read_notebook(path)
    # Entry n is what Jupyter shows as [n]. The last one is the cell that is running now.
    history = [source.strip() for source in shell.history_manager.input_hist_raw[:-1]]
    saved = {cell.source.strip() for cell in notebook.cells}
    if saved.isdisjoint(filter(None, history)):
        return None  # this kernel belongs to some other notebook
    since_the_save = history[_last_saved_count(notebook, history) + 1 :]
    unsaved = [source for source in since_the_save if source and source not in saved]
    return next((source for source in reversed(unsaved) if "aoc23.check(" not in source), None)
