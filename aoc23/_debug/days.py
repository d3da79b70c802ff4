"""What `check` and `diagnose` need to know of a day, so that nothing else asks which it is."""

from collections.abc import Iterable
from typing import Protocol

from aoc23._debug import cards, maze
from aoc23._debug.finding import Finding
from aoc23._debug.mistake import Mistake
from aoc23._debug.running.trial import Trial
from aoc23._debug.side_by_side import Side


class Day(Protocol):
    def tidy(self, text: bytes) -> str:
        """Any valid input as the puzzle would have given it."""

    def cases(self) -> Iterable[tuple[str, str]]:
        """Small inputs, by name."""

    def probes(self, own: str | None) -> list[str]:
        """Easy inputs with unmistakable answers, like the user's own. The small ones come first."""

    def find_faults(self, trial: Trial) -> list[Finding]:
        """The weightiest comes first."""

    def explaining(self, text: str, part: int, answer: int) -> list[Mistake]:
        """The known mistakes that give this answer."""

    def as_text(self, side: Side) -> list[str]:
        """Empty if the input is too large to show."""

    def as_html(self, side: Side) -> str:
        """May raise ImportError."""


DAYS: dict[int, Day] = {7: cards, 10: maze}
