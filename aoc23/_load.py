"""From a file to a puzzle of either day."""

from typing import TYPE_CHECKING, Any, Literal, overload

from aoc23._arguments import NamedFile, checked_day
from aoc23._cards import CamelCards
from aoc23._input.reading import Reading, read
from aoc23._maze import PipeMaze

if TYPE_CHECKING:
    from aoc23._arguments import FileName


@overload
def load(path: "FileName", day: Literal[7]) -> CamelCards: ...
@overload
def load(path: "FileName", day: Literal[10]) -> PipeMaze: ...
@overload
def load(path: "FileName", day: int | None = None) -> Any: ...  # noqa: ANN401
def load(path: "FileName", day: int | None = None) -> CamelCards | PipeMaze:
    """Reads a file into a `CamelCards` or a `PipeMaze`. Without `day`, its content decides."""
    day = None if day is None else checked_day(day)
    return puzzle_of(read(day, NamedFile(path), keep=True).warn())


def puzzle_of(reading: Reading) -> CamelCards | PipeMaze:
    return (CamelCards if reading.day == 7 else PipeMaze)._from_reading(reading)
