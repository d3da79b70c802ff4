"""Reads a notebook's file, and notices if its kernel has run code that is not saved there."""

import errno
import json
import os
from pathlib import Path
from typing import NamedTuple

from aoc23_check.progress import kernel_shell
from aoc23_check.solver.frames import frames_in

_LONGEST_BEGINNING = 40  # characters


class Cell(NamedTuple):
    number: int  # among the code cells, from 1
    source: str

    @property
    def name(self) -> str:
        """Jupyter shows other numbers than ours, so the name has the first line too."""
        first_line = self.source.strip().partition("\n")[0].strip()
        if len(first_line) > _LONGEST_BEGINNING:
            first_line = first_line[:_LONGEST_BEGINNING] + "..."
        return f"cell {self.number}, which begins `{first_line}`"


class Notebook(NamedTuple):
    language: str
    cells: list[Cell]
    execution_counts: dict[int, str]  # the source of each cell that has been run, by Jupyter's [n]


def read_notebook(path: str | os.PathLike[str]) -> Notebook:
    """Raises OSError if the file cannot be read as a notebook."""
    name = Path(path).name
    try:
        content = json.loads(Path(path).read_bytes())
        metadata = content.get("metadata", {})
        language = metadata.get("kernelspec", {}).get("language")
        language = language or metadata.get("language_info", {}).get("name") or "python"
        code = [cell for cell in content["cells"] if cell["cell_type"] == "code"]
        cells = [Cell(number, "".join(cell["source"])) for number, cell in enumerate(code, 1)]
    except OSError as error:
        raise OSError(error.errno, f"cannot run {name!r}: {error.strerror}") from None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise OSError(errno.EINVAL, f"cannot run {name!r}: it is no notebook") from None
    counts = (cell.get("execution_count") for cell in code)
    pairs = zip(counts, cells, strict=True)
    return Notebook(language, cells, {count: cell.source for count, cell in pairs if count})


def with_names_of_cells(trace: str) -> str:
    """A kernel gives each cell a made-up path. From IPython 8.7 on, it can say which that is."""
    if name_of := getattr(getattr(kernel_shell(), "compile", None), "format_code_name", None):
        for file in {frame.file for frame in frames_in(trace)}:
            trace = trace.replace(file, " ".join(name_of(file) or [file]))
    return trace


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
