"""From a rejected number to the mistakes that could have made it."""

from dataclasses import dataclass
from typing import Any

from aoc23 import CamelCards, PipeMaze, Source
from aoc23._lent import checked_day, count_of
from aoc23_check.inputs import within_the_limit
from aoc23_check.mistake import Mistake
from aoc23_check.phrases import comparison
from aoc23_check.report.blocks import wrapped
from aoc23_check.request import checked_answer, checked_part
from aoc23_check.steps.days import DAYS


@dataclass
class Diagnosis:
    """What `diagnose` found. Print it for the whole story; it never shows the right answer."""

    __module__ = "aoc23"

    _day: int
    _part: int
    _answer: int
    _verdict: str
    _mistakes: list[Mistake]
    _doubt: str | None = None  # the notes on the input itself, a line for each

    @property
    def correct(self) -> bool:
        """Whether the answer is right."""
        return self._verdict == "right"

    @property
    def mistakes(self) -> list[Mistake]:
        """The known mistakes that give exactly that answer, likeliest first.

        Each has a `name` and an `explanation`.
        """
        return list(self._mistakes)

    def __str__(self) -> str:
        day = self._day
        part = self._part
        lines = [wrapped(note) for note in (self._doubt or "").splitlines()]
        lines.append(f"{self._answer} is {self._verdict} for day {day}, part {part}.")
        if self.correct:
            return "\n".join(lines)
        if self._mistakes:
            lines.append("Each of these known mistakes would give exactly that number:")
        elif day == 10:
            lines.append(
                "No known mistake fits, or the number is so near that any might by chance."
            )
        else:
            lines.append("No known mistake gives that number.")
        lines += (wrapped(f"{each.name}: {each.explanation}", "  - ") for each in self._mistakes)
        lines.append("check can tell more, since it runs your program:")
        lines.append(f"  aoc23 check {day} --part {part} --input FILE -- COMMAND")
        return "\n".join(lines)

    def __repr__(self) -> str:
        found = "" if self.correct else f", {count_of(len(self._mistakes), 'known mistake')}"
        return f"<Diagnosis: {self._answer} is {self._verdict}{found}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:  # noqa: ANN401
        printer.text(str(self))


def diagnose(day: int, source: Source, *, part: int, answer: int) -> Diagnosis:
    """Says whether `answer` is right for this input, and which known mistakes give exactly it."""
    day = checked_day(day)
    part = checked_part(part)
    answer = checked_answer(answer, part)
    puzzle = within_the_limit(CamelCards(source) if day == 7 else PipeMaze(source))
    return diagnosis_of(day, puzzle, part, answer)


def diagnosis_of(day: int, puzzle: CamelCards | PipeMaze, part: int, answer: int) -> Diagnosis:
    right = puzzle.answers[part - 1]
    mistakes = [] if answer == right else DAYS[day].explaining(puzzle.text, part, answer)
    doubt = "\n".join(puzzle.notes) or None
    return Diagnosis(day, part, answer, comparison(answer, right), mistakes, doubt)
