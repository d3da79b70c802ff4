"""An entry of the catalogue of mistakes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

BOTH_PARTS_HINT = 'For check, a command that prints both must label them, as in "Part 1: 42".'

Subject = TypeVar("Subject")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Mistake:
    """A known mistake. `explanation` says what to look for in your own code."""

    name: str
    explanation: str


class Entry(Generic[Subject, Outcome]):
    """A mistake, with a function for each way in which it is made."""

    def __init__(
        self,
        name: str,
        explanation: str,
        *replays: Callable[[Subject], Outcome],
        part: int | None = None,
    ) -> None:
        self.mistake = Mistake(name, explanation)
        self.replays = replays
        self.parts = [part] if part else [1, 2]
