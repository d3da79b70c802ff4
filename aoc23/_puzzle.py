"""What comes of reading an input: its answers, and a puzzle to look at."""

from collections import namedtuple

from aoc23 import _core
from aoc23._damage import damage_to, may_be_damaged
from aoc23._errors import InputWarning, located

# Importing `typing` would take longer than all the rest of a plain command.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self


class Answers(namedtuple("Answers", ["part1", "part2"])):
    """The answers to both parts of one day's puzzle."""

    __module__ = "aoc23"
    __slots__ = ()

    part1: int
    part2: int


class Reading:
    """One source, read and solved."""

    def __init__(
        self,
        day: int,
        path: str | None,
        notes: list[str],
        answers: tuple[int, int],
        text: bytes = b"",
        opened: "Any" = None,  # noqa: ANN401
    ) -> None:
        self.day = day
        self.path = path
        self.notes = notes  # one for each title that was skipped
        self.answers = tuple.__new__(Answers, answers)  # quicker than Answers(*answers)
        self.text = text  # in UTF-8, with the titles blanked; of a long one, only if it was kept
        self.opened = opened  # the core's Game or Maze, if it was kept

    def warn(self, *, of_damage: bool = False) -> "Reading":
        """Passes the notes on to whoever called the caller."""
        for note in self.all_notes() if of_damage else self.notes:
            import warnings

            warnings.warn(note, InputWarning, stacklevel=3)
        return self

    def doubt(self) -> str | None:
        """Says if this is nearly the puzzle's input, and so probably a damaged copy of it."""
        if self.day != 7 or not may_be_damaged(self.text):
            return None
        game = self.opened or _core.deal(self.text)
        damage = damage_to(memoryview(_core.bids(game)).cast("I").tolist())
        return located(damage, self.path, None) if damage else None

    def all_notes(self) -> list[str]:
        doubt = self.doubt()
        return [*self.notes, doubt] if doubt else self.notes


class Puzzle:
    """The base of `CamelCards` and `PipeMaze`, whose views are worked out on first use."""

    def __init__(self, reading: Reading) -> None:
        self._text, self._path = reading.text, reading.path
        self._opened, self._answers = reading.opened, reading.answers
        self._reading = reading
        self._notes: list[str] | None = None  # a pickle brings its own, since its titles are gone

    @classmethod
    def _from_reading(cls, reading: Reading) -> "Self":
        puzzle = cls.__new__(cls)
        Puzzle.__init__(puzzle, reading)
        return puzzle

    @property
    def answers(self) -> Answers:
        """The answers to both parts."""
        return self._answers

    @property
    def path(self) -> str | None:
        """The name of the file that this was read from, if there was one."""
        return self._path

    @property
    def notes(self) -> list[str]:
        """A sentence for each title that was skipped, and one if the input seems to be damaged."""
        return list(self._reading.all_notes() if self._notes is None else self._notes)

    def __reduce__(self) -> tuple[object, ...]:
        # Only the public constructor and the text, so that any later version can unpickle it.
        return type(self), (self._text,), {"_path": self._path, "_notes": self.notes}

    def _repr(self, size: str) -> str:
        origin = f" from {self._path!r}" if self._path else ""
        part1, part2 = self._answers
        return f"<{type(self).__name__}{origin}: {size}, part1={part1}, part2={part2}>"
