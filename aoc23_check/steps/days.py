"""What `check`, `cases` and `diagnose` need of each day."""

from collections.abc import Iterator
from typing import Protocol

from aoc23_check import cards, maze
from aoc23_check.finding import Finding
from aoc23_check.mistake import Mistake
from aoc23_check.trial import Trial


class Day(Protocol):
    """Each `text` is a tidy input."""

    def basic_probes(self, own_text: str | None) -> list[str]:
        """Returns easy inputs. A solver that works at all gets through at least one of them."""

    def telling_probes(self, like: str) -> list[str]:
        """Returns easy inputs that tell the parts apart, for a solver that gets through `like`.

        Two probes have the same answer to part 1, and different answers to part 2. No number but
        the answer to part 1 should equal that answer on all of them.
        """

    def at_full_size(self, text: str, own_text: str | None) -> str | None:
        """Returns the input padded to the puzzle's size, or None if it does not fit."""

    def cases(self) -> Iterator[tuple[str, str]]:
        """Yields small inputs that catch the known mistakes, each after its name."""

    def find_fault(self, trial: Trial) -> Finding | None:
        """Searches for the fault that spoils the user's answer, or if that is right, for any."""

    def explaining(self, text: str, part: int, answer: int) -> list[Mistake]:
        """Returns the known mistakes that give this wrong answer."""


DAYS: dict[int, Day] = {7: cards, 10: maze}
