"""What `CamelCards` and `PipeMaze` share."""

from typing import Any, Self

from aoc23._input.reading import Reading
from aoc23._input.sources import Loaded
from aoc23._solve import Answers


class Puzzle(Loaded):
    """An input that has been read and solved. Its views are worked out on first use."""

    def _take(self, reading: Reading) -> None:
        self._text, self._path = reading.text, reading.path
        self._opened: Any = reading.opened
        self._answers = Answers(*reading.answers)

    @classmethod
    def _from_reading(cls, reading: Reading) -> Self:
        puzzle = cls.__new__(cls)
        puzzle._take(reading)
        return puzzle

    @property
    def answers(self) -> Answers:
        """The answers to both parts."""
        return self._answers

    def __reduce__(self) -> tuple[Any, ...]:
        # Only the public constructor and the text, so that any later version can unpickle it.
        return type(self), (self._text,), {"_path": self._path}

    def _repr(self, size: str) -> str:
        origin = f" from {self._path!r}" if self._path else ""
        part1, part2 = self._answers
        return f"<{type(self).__name__}{origin}: {size}, part1={part1}, part2={part2}>"
