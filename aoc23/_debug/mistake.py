"""A known mistake, and how like it a solver's answers are."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Generic, TypeAlias, TypeVar

from aoc23._chart import Position
from aoc23._debug.finding import Finding
from aoc23._debug.running.trial import Run, Trial

Subject = TypeVar("Subject")
Result = TypeVar("Result")

# What a solver with some mistake would give: the tiles that it counts, or else just its number.
Answer: TypeAlias = Collection[Position] | int

_FEWEST_MATCHES = 3  # wrong answers
_LEAST_SHARE = 0.7  # of the mistake's own wrong answers


@dataclass(frozen=True)
class Mistake:
    """A known mistake. `explanation` says what to look for in your own code."""

    name: str
    explanation: str


class Entry(Generic[Subject, Result]):
    """A mistake, with a function for each way in which it is made."""

    def __init__(
        self,
        name: str,
        explanation: str,
        *replays: Callable[[Subject], Result],
        part: int | None = None,
    ) -> None:
        self.mistake = Mistake(name, explanation)
        self.replays = replays
        self.parts = [part] if part else [1, 2]


def replays_of(
    entries: Iterable[Entry[Subject, Result]], part: int
) -> list[tuple[Mistake, Callable[[Subject], Result]]]:
    return [(e.mistake, replay) for e in entries if part in e.parts for replay in e.replays]


def number_from(answer: Answer) -> int:
    return answer if isinstance(answer, int) else len(answer)


def _matches(runs: Sequence[Run], answers: Sequence[int]) -> int:
    """How many of the runs gave these answers, or 0 if too few of the wrong ones are among them."""
    pairs = list(zip(runs, answers, strict=True))
    hits = [run.got == answer for run, answer in pairs if answer != run.expected]
    if sum(hits) < max(_FEWEST_MATCHES, _LEAST_SHARE * len(hits)):
        return 0
    return sum(run.got == answer for run, answer in pairs)


def with_likest_mistakes(
    trial: Trial,
    findings: Iterable[Finding],
    replays: Sequence[tuple[Mistake, Callable[[Subject], Answer]]],
    subject_of: Callable[[str, int], Subject],
) -> list[Finding]:
    """Names for each finding the mistake that gives its answer, and most of the solver's others.

    It need not give all, as there may be a second bug. Findings of one mistake become one.
    """
    subject = cache(lambda text: subject_of(text, trial.part))
    runs = [run for run in trial.runs if run.got is not None]
    named: dict[object, Finding] = {}
    for finding in findings:
        most, key, best = 0, object(), finding
        for mistake, replay in replays:
            answer = replay(subject(finding.run.text))
            if number_from(answer) != finding.run.got:
                continue
            count = _matches(runs, [number_from(replay(subject(run.text))) for run in runs])
            if count > most:
                likeness = (
                    f'The known mistake "{mistake.name}" gives {count} of its {len(runs)} answers.'
                )
                most, key, best = (
                    count,
                    mistake.name,
                    finding.adding(f"{likeness} {mistake.explanation}"),
                )
                if not isinstance(answer, int):
                    best = replace(best, counted=answer)
        named.setdefault(key, best)
    return list(named.values())
