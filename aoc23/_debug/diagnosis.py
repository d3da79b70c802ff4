"""From a rejected number to the mistakes that could have made it."""

import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from aoc23._arguments import checked_day, checked_part, whole_number
from aoc23._debug.catalogue import explaining, mistakes_of
from aoc23._debug.mistake import Mistake
from aoc23._input.reading import Reading, read
from aoc23._load import puzzle_of
from aoc23._wording import count_of

if TYPE_CHECKING:
    from aoc23._input.sources import Source


class Diagnosis:
    """What `diagnose` found. Print it for the whole story; it never shows the right answer."""

    __module__ = "aoc23"

    def __init__(
        self, day: int, part: int, answer: int, verdict: str, mistakes: list[Mistake]
    ) -> None:
        self._day, self._part, self._answer = day, part, answer
        self._verdict = verdict
        self._mistakes = mistakes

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

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Diagnosis) else NotImplemented

    def __str__(self) -> str:
        verdict = f"{self._answer} is {self._verdict} for day {self._day}, part {self._part}."
        if self.correct:
            return verdict
        day, part = self._day, self._part
        to_check = (
            "let check run your solver and find a small input that it gets wrong:\n"
            f"  aoc23 check {day} --part {part} -- COMMAND\n"
            f"  aoc23.check({day}, function, part={part})"
        )
        if not self._mistakes:
            return f"{verdict} No known mistake gives it.\nInstead, {to_check}"
        found = f"{verdict} It is consistent with:\n{listed(self._mistakes)}"
        return found if day == 7 else f"{found}\nSmall numbers match by chance, so {to_check}"

    def __repr__(self) -> str:
        found = "" if self.correct else f", {count_of(len(self._mistakes), 'known mistake')}"
        return f"<Diagnosis: {self._answer} is {self._verdict}{found}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:  # noqa: ANN401
        printer.text(str(self))


def listed(mistakes: Iterable[Mistake]) -> str:
    return "\n".join(
        textwrap.fill(
            f"{m.name}: {m.explanation}", 88, initial_indent="  - ", subsequent_indent="    "
        )
        for m in mistakes
    )


def diagnose(day: int, source: "Source", *, part: int, answer: int) -> Diagnosis:
    """Says whether `answer` is right for this input, and which known mistakes give exactly it."""
    if isinstance(answer, float) and answer % 1 == 0:  # as length / 2 is
        answer = int(answer)
    day, part, answer = checked_day(day), checked_part(part), whole_number("answer", answer)
    return diagnosis_of(read(day, source, keep=True).warn(), part, answer)


def diagnosis_of(reading: Reading, part: int, answer: int) -> Diagnosis:
    right = reading.answers[part - 1]
    if answer == right:
        return Diagnosis(reading.day, part, answer, "right", [])
    mistakes = mistakes_of(explaining(puzzle_of(reading), part, answer))
    return Diagnosis(
        reading.day, part, answer, "too high" if answer > right else "too low", mistakes
    )
