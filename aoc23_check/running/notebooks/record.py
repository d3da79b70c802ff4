"""What one run of a notebook has to tell, apart from its output."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

# A line like this comes before the output of each cell.
CELL_HEADING = re.compile(r"^--- cell (\d+), which begins .* ---\r?$", re.MULTILINE)


def heading_of(cell_name: str) -> str:
    return f"--- {cell_name} ---"


class CellError(NamedTuple):
    """An exception that no earlier one has caused."""

    name: str
    trace: str
    spoiled_cells: list[int]  # this cell, and those that use what it failed to compute
    defined_in_cell: int | None  # of a NameError: the later cell that defines the name


class Record(NamedTuple):
    cell_names: Sequence[str] = ()  # of the code cells, the first of which is cell 1
    errors: Sequence[CellError] = ()
    skipped_lines: Sequence[str] = ()
    libraries: Sequence[str] = ()  # the installed modules that were imported

    def name_of(self, cell: int) -> str:
        return self.cell_names[cell - 1] if 0 < cell <= len(self.cell_names) else f"cell {cell}"

    def error_behind(self, cell: int) -> CellError | None:
        return next((error for error in self.errors if cell in error.spoiled_cells), None)

    @property
    def worst_error(self) -> CellError | None:
        def harm(error: CellError) -> tuple[bool, int]:
            return error.defined_in_cell is not None, len(error.spoiled_cells)

        return max(self.errors, key=harm, default=None)

    def as_json(self) -> str:
        return json.dumps(self)

    @classmethod
    def from_json(cls, text: str) -> "Record":
        record = cls(*json.loads(text))
        return record._replace(errors=[CellError(*fields) for fields in record.errors])
