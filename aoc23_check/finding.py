"""What was found, with its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from aoc23._lent import count_of
from aoc23_check.inputs import Position
from aoc23_check.mistake import LikelyCause
from aoc23_check.phrases import Block, Table, ending_of, verb_for
from aoc23_check.reading.run import Run


class WrongTiles(NamedTuple):
    missed: set[Position]
    surplus: set[Position]
    words: Sequence[str]  # on where they were seen, and what they have in common


@dataclass(frozen=True)
class Finding:
    run: Run  # which shows the fault
    twin: Run | None = None  # a run like it that passed, or at least got further
    explanation: Sequence[str] = ()  # sentences, of which the first needs no drawing
    is_assumption: bool = False  # wherever that assumption holds, the solver keeps the rules
    when_avoided: str = ""  # the change that mends the user's own input, if one was found
    cause: LikelyCause | None = None
    tiles: WrongTiles | None = None  # of the run's maze
    topics: dict[str, bool] | None = None  # of the survey, with whether each has passed
    survey: Table | None = None
    advice: Sequence[Block] = ()  # what to do, if the solver could not be judged
    is_about_its_part: bool = True  # most obstacles come up before the part is known

    @property
    def is_a_question(self) -> bool:
        """No input has failed, and the advice says what the user must settle."""
        return not self.run.is_judged

    @property
    def sentences(self) -> Sequence[str]:
        if self.explanation:
            return self.explanation
        size = count_of(len(self.run.text.splitlines()), "line")
        run = self.run
        what = f"{verb_for(run)} a wrong answer" if run.number else ending_of(run.outcome)
        other = ", and is right on another" if self.twin and self.twin.passed else ""
        return [f"Your program {what} on an input of {size}{other}."]
