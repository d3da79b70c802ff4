"""What `check`, `cases` and `diagnose` need of each day."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from aoc23_check import cards, maze
from aoc23_check.finding import Finding
from aoc23_check.mistake import Mistake
from aoc23_check.puzzle import Puzzle
from aoc23_check.steps.side_by_side import Drawing
from aoc23_check.trial import Run, Trial


class Day(Puzzle, Drawing, Protocol):
    @property
    def INPUT_NOUN(self) -> str:
        """What a report calls an input of this day."""

    def cases(self) -> Iterator[tuple[str, str]]:
        """Yields small inputs that catch the known mistakes, each after its name."""

    def find_fault(self, trial: Trial) -> Finding | None:
        """Searches for the fault that spoils the user's answer, or if that is right, for any."""

    def remarks_on(self, finding: Finding) -> Iterable[str]:
        """Returns sentences on what else the failing input and its twin show."""

    def is_fair_twin(self, finding: Finding, twin: Run, trial: Trial) -> bool:
        """Says whether a run that passes can stand beside the finding's without misleading."""

    def explaining(self, text: str, part: int, answer: int) -> list[Mistake]:
        """Returns the known mistakes that give this wrong answer."""


DAYS: dict[int, Day] = {7: cards, 10: maze}
