"""An outcome, judged."""

import math
from dataclasses import dataclass

from aoc23_check.inputs import Saved, is_large
from aoc23_check.reading.printout import RESULT, Number
from aoc23_check.solver.outcome import Outcome


@dataclass(frozen=True, eq=False)
class Run:
    text: str  # tidy
    given: Saved  # as the solver got it
    answers: dict[int, int]  # the right ones, by part
    outcome: Outcome
    is_own: bool = False  # it is on the user's own input
    part: int = 1
    number: Number | None = None  # the solver's answer to that part
    is_judged: bool = True  # if not, it has neither passed nor failed

    @property
    def expected(self) -> int:
        return self.answers[self.part]

    @property
    def tells_parts_apart(self) -> bool:
        return self.answers[1] != self.answers[2]

    @property
    def got(self) -> int | float | None:
        return self.number.value if self.number else None

    @property
    def was_returned(self) -> bool:
        """The answer is a function's result, and so stands on no line of the user's."""
        return bool(self.outcome.returned and self.number and self.number.context.stream == RESULT)

    @property
    def passed(self) -> bool:
        return self.got == self.expected

    @property
    def failed(self) -> bool:
        return self.is_judged and not self.passed

    @property
    def quality(self) -> tuple[bool, bool]:
        """A right answer ranks above a wrong one, and that above none."""
        return self.passed, self.number is not None

    @property
    def symptom(self) -> str | None:
        """This says why there is no answer. It is None if there is one."""
        return None if self.number else self.outcome.symptom

    @property
    def is_too_high(self) -> bool:
        return self.got is not None and self.got > self.expected

    @property
    def error(self) -> float:
        return math.inf if self.got is None else abs(self.got - self.expected)

    @property
    def is_slow(self) -> bool:
        """The solver may only need more time."""
        return self.outcome.timed_out and is_large(self.text)

    def fails_like(self, other: "Run") -> bool:
        """Says whether both give a wrong number, or both give none for the same reason."""
        return self.failed and self.symptom == other.symptom

    def errs_like(self, other: "Run") -> bool:
        """This is stricter than `fails_like`: two numbers must be wrong in the same direction."""
        return self.fails_like(other) and self.is_too_high == other.is_too_high


# This stands for a run that could not be made.
NOT_RUN = Run("", Saved(""), {1: 0, 2: 0}, Outcome(), is_judged=False)
