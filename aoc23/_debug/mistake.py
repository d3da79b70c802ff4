"""A known mistake, and how like it a solver's answers are."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeAlias, TypeVar

from aoc23._chart import Position
from aoc23._debug.finding import Finding
from aoc23._debug.running.trial import Run, Trial

Subject = TypeVar("Subject")
Result = TypeVar("Result")

# What a solver with some mistake would give: the tiles that it counts, or else just its number.
Answer: TypeAlias = Collection[Position] | int

_FEWEST_ALIKE = 2
_LEAST_SHARE = 0.6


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
        self.part = part  # None for both


def replays_of(
    entries: Iterable[Entry[Subject, Result]], part: int
) -> list[tuple[Mistake, Callable[[Subject], Result]]]:
    return [(e.mistake, replay) for e in entries if e.part in (None, part) for replay in e.replays]


def number_from(answer: Answer) -> int:
    return answer if isinstance(answer, int) else len(answer)


def _likeness(runs: Sequence[Run], answers: Sequence[int]) -> tuple[int, int]:
    """How many of the runs gave these answers, and how many more erred by about as much.

    Both are 0 unless the solver errs in that way on most inputs where these answers are wrong.
    """
    errors = [
        ((run.got or 0) - run.expected, answer - run.expected)
        for run, answer in zip(runs, answers, strict=True)
    ]
    ratios = [theirs / ours for theirs, ours in errors if ours]
    alike = sum(0.5 <= ratio <= 2 for ratio in ratios)
    if alike < max(_FEWEST_ALIKE, _LEAST_SHARE * len(ratios)):
        return 0, 0
    return sum(theirs == ours for theirs, ours in errors), alike - ratios.count(1)


def with_likest_mistakes(
    trial: Trial,
    findings: Iterable[Finding],
    replays: Sequence[tuple[Mistake, Callable[[Subject], Answer]]],
    subject_of: Callable[[str, int], Subject],
) -> list[Finding]:
    """Names for each finding the mistake that fails on it, and is likest the solver elsewhere.

    It need not give every answer, as there may be a second bug. Findings of one mistake become one.
    """
    subject = cache(lambda text: subject_of(text, trial.part))
    runs = [run for run in trial.runs if run.number]
    if len({run.got for run in runs}) < 2:  # a stub is like no mistake
        return list(findings)
    named: dict[object, Finding] = {}
    for finding in findings:
        best_score, key, best = 0, object(), finding
        for mistake, replay in replays:
            answer = replay(subject(finding.run.text))
            if not finding.run.number or number_from(answer) == finding.run.expected:
                continue
            same, near = _likeness(runs, [number_from(replay(subject(run.text))) for run in runs])
            if 2 * same + near > best_score:
                words = (
                    f'The known mistake "{mistake.name}" gives {same} of its {len(runs)} answers'
                )
                words += f", and comes near {near} more." if near else "."
                best_score, key = 2 * same + near, mistake.name
                best = finding.adding(f"{words} {mistake.explanation}")
                best = best._replace(counted=None if isinstance(answer, int) else answer)
        named.setdefault(key, best)
    return list(named.values())
