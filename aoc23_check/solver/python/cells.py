"""Reads a notebook's file."""

import errno
import json
import os
from pathlib import Path
from typing import NamedTuple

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
