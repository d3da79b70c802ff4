"""An entry of the catalogue of mistakes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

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


def replays_of(
    entries: Iterable[Entry[Subject, Outcome]], part: int
) -> list[tuple[Mistake, Callable[[Subject], Outcome]]]:
    return [(e.mistake, replay) for e in entries if part in e.parts for replay in e.replays]


def fitting(mistake: Mistake | None) -> str:
    """A sentence to end an explanation with, about a mistake that agrees with all that was seen."""
    return (
        f' Its answers all fit the mistake "{mistake.name}". {mistake.explanation}'
        if mistake
        else ""
    )
