"""A known mistake, and the test of whether a solver makes it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from aoc23_check.answers.trial import Run, Trial
from aoc23_check.inputs import Position

Subject = TypeVar("Subject")
Result = TypeVar("Result")

# This is what a solver with some mistake would give: the tiles that it counts, or just its number.
Answer: TypeAlias = Collection[Position] | int

# A false name costs the user more than a missing one. So a mistake is named only if, on the inputs
# on which it is wrong, the solver gives exactly its number this many times and this often.
_FEWEST_MATCHES = 3
_LEAST_SHARE = 0.8


@dataclass(frozen=True)
class Mistake:
    """A known mistake. `explanation` says what to look for in your own code."""

    __module__ = "aoc23"

    name: str
    explanation: str


class Entry(Generic[Subject, Result]):
    """A mistake in a catalogue, with a function that replays each way in which it is made.

    We cannot see the user's code. So `behaviour`, which follows the words "your program", says only
    what comes out, and `remedy` begins with "If".
    """

    def __init__(
        self,
        name: str,
        behaviour: str,
        remedy: str,
        *replays: Callable[[Subject], Result],
        part: int | None = None,
    ) -> None:
        self.mistake = Mistake(name, f"Your program {behaviour}. {remedy}")
        self.replays = replays
        self.part = part  # None for both


def replays_of(
    entries: Iterable[Entry[Subject, Result]], part: int
) -> list[tuple[Mistake, Callable[[Subject], Result]]]:
    of_part = (entry for entry in entries if entry.part in (None, part))
    return [(entry.mistake, replay) for entry in of_part for replay in entry.replays]


def number_from(answer: Answer) -> int:
    return answer if isinstance(answer, int) else len(answer)


class LikelyCause(NamedTuple):
    """A known mistake that a solver seems to make."""

    mistake: Mistake
    matches: int  # the inputs on which the solver gave the same wrong number
    chances: int  # the inputs on which the mistake is wrong, and the solver gave a number
    agreements: int  # the inputs on which the two give the same number, right or wrong
    gives_own_answer: bool
    replay: Callable[[str], Answer]


class Catalogue(Generic[Subject]):
    """Compares a trial's runs with one day's known mistakes."""

    def __init__(
        self,
        trial: Trial,
        replays: Sequence[tuple[Mistake, Callable[[Subject], Answer]]],
        subject_of: Callable[[str, int], Subject],
    ) -> None:
        self._replays = replays
        self._subject = cache(lambda text: subject_of(text, trial.part))
        self._runs = [run for run in trial.runs if run.number]
        own = trial.own_failure
        self._own_failure = own if own and own.number else None

    def cause_of(self, failure: Run) -> LikelyCause | None:
        """Returns the mistake that gives this wrong number, and that fits the other runs best."""
        is_stub = len({run.got for run in self._runs}) < 2
        if is_stub or not failure.number:
            return None
        subject = self._subject(failure.text)
        causes = [
            cause
            for mistake, replay in self._replays
            if number_from(replay(subject)) == failure.got and (cause := self._fit(mistake, replay))
        ]
        return max(causes, key=lambda each: (each.gives_own_answer, each.agreements), default=None)

    def _fit(self, mistake: Mistake, replay: Callable[[Subject], Answer]) -> LikelyCause | None:
        def replay_on(text: str) -> Answer:
            return replay(self._subject(text))

        numbers = {run.text: number_from(replay_on(run.text)) for run in self._runs}
        chances = [run for run in self._runs if numbers[run.text] != run.expected]
        matches = sum(numbers[run.text] == run.got for run in chances)
        if matches < max(_FEWEST_MATCHES, _LEAST_SHARE * len(chances)):
            return None
        gives_own_answer = False
        if own := self._own_failure:
            gives_own_answer = numbers[own.text] == own.got
            if own in chances and (numbers[own.text] > own.expected) != own.is_too_high:
                return None  # a mistake that counts too many does not explain too few
        agreements = sum(numbers[run.text] == run.got for run in self._runs)
        return LikelyCause(mistake, matches, len(chances), agreements, gives_own_answer, replay_on)
