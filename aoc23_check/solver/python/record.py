"""What one run of a function or a notebook has to tell, apart from its output."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

# A line like this comes before the output of each cell.
CELL_HEADING = re.compile(r"^--- cell (\d+), which begins .* ---$", re.MULTILINE)


def heading_of(cell_name: str) -> str:
    return f"--- {cell_name} ---"


class CellError(NamedTuple):
    cell: int
    name: str  # of the exception
    trace: str


class Record(NamedTuple):
    cell_names: Sequence[str] = ()  # of the code cells, the first of which is cell 1
    errors: Sequence[CellError] = ()
    skipped_lines: Sequence[str] = ()
    libraries: Sequence[str] = ()  # the installed modules that were imported
    result: str = ""  # what a function returned, as text
    exception: str = ""  # the name of what it raised

    def name_of(self, cell: int) -> str:
        return self.cell_names[cell - 1] if 0 < cell <= len(self.cell_names) else f"cell {cell}"

    def errors_beyond(self, other: "Record") -> list[CellError]:
        """Returns those that the other run does not raise in the same cell."""
        theirs = {(error.cell, error.name) for error in other.errors}
        return [error for error in self.errors if (error.cell, error.name) not in theirs]

    def as_json(self) -> str:
        return json.dumps(self)

    @classmethod
    def from_json(cls, text: str) -> "Record":
        record = cls(*json.loads(text))
        return record._replace(errors=[CellError(*fields) for fields in record.errors])
