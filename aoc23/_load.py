"""From a file to a puzzle of either day."""

from typing import Any, Literal, overload

from aoc23._cards import CamelCards
from aoc23._errors import checked_day
from aoc23._input.reading import read_file
from aoc23._input.sources import FileName
from aoc23._maze import PipeMaze


@overload
def load(path: FileName, day: Literal[7]) -> CamelCards: ...
@overload
def load(path: FileName, day: Literal[10]) -> PipeMaze: ...
@overload
def load(path: FileName, day: int | None = None) -> Any: ...  # noqa: ANN401
def load(path: FileName, day: int | None = None) -> CamelCards | PipeMaze:
    """Reads a file into a `CamelCards` or a `PipeMaze`. Without `day`, its content decides."""
    if isinstance(path, int) and not isinstance(day, int | None):
        raise TypeError(f"load takes the path first, as in load({str(day)!r}, {path})")
    reading = read_file(None if day is None else checked_day(day), path, keep=True)
    reading.warn(of_damage=True)
    return (CamelCards if reading.day == 7 else PipeMaze)._from_reading(reading)
