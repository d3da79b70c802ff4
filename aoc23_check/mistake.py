"""A known mistake, and the test of whether a solver makes it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from operator import attrgetter
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from aoc23_check.inputs import Position
from aoc23_check.reading.run import Run
from aoc23_check.trial import Trial

Subject = TypeVar("Subject")
Result = TypeVar("Result")

# This is what a solver with some mistake would give: the tiles that it counts, or just its number.
Answer: TypeAlias = Collection[Position] | int

# A false name costs the user more than a missing one. So a mistake is named only if, on the inputs
# on which it is wrong, the solver gives exactly its number this many times and this often.
_FEWEST_MATCHES = 3
_LEAST_SHARE = 0.8
_MOST_TESTS = 6  # of one mistake, since another fault may crash some of them
NEAR_MISS = 20  # on day 10, about a third of the numbers this near would match by chance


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

    def in_words(self, own_answer: float | None) -> str:
        """`own_answer` is the solver's number for the user's input, if that is wrong."""
        if self.gives_own_answer:
            evidence = f"On your input, this mistake gives exactly your {own_answer}."
        else:
            evidence = (
                f"This gives your number on {self.matches} of {self.chances} inputs that it spoils."
            )
        return f"Likely cause: {self.mistake.explanation} {evidence}"


class Catalogue:
    """Compares a trial's runs with one day's known mistakes. A replay costs no run."""

    def __init__(
        self,
        trial: Trial,
        replays: Sequence[tuple[Mistake, Callable[[Subject], Answer]]],
        subject_of: Callable[[str, int], Subject],
    ) -> None:
        subject = cache(lambda text: subject_of(text, trial.part))

        def on_text(replay: Callable[[Subject], Answer]) -> Callable[[str], Answer]:
            return lambda text: replay(subject(text))

        self._trial = trial
        self._replays = [(mistake, on_text(replay)) for mistake, replay in replays]
        self._number = cache(lambda replay, text: number_from(replay(text)))

    def predicted_error(self, failure: Run) -> Callable[[str], int] | None:
        """Returns how far off the best suspect is on any input. That costs no run."""
        if not (suspects := self.suspects(failure)):
            return None
        return lambda text: self._number(suspects[0].replay, text) - self._trial.expected(text)

    def cause_of(self, failure: Run, inputs: Sequence[str]) -> LikelyCause | None:
        """Returns a mistake that gives this wrong number, and holds on some of these inputs."""
        for suspect in self.suspects(failure):
            # The runs that have cleared one suspect may clear the next.
            if self._fit(suspect.mistake, suspect.replay) and self._holds_on(suspect, inputs):
                cause = self._fit(suspect.mistake, suspect.replay)
                if cause and cause.matches >= _FEWEST_MATCHES:
                    return cause
        # A second slip may show on other inputs, and must not hide the one that matters.
        causes = (each for each in self.suspects(failure) if self._is_beyond_chance(each))
        return None if failure.is_own else next(causes, None)

    def _is_beyond_chance(self, cause: LikelyCause) -> bool:
        return cause.gives_own_answer and self._trial.own.error > NEAR_MISS

    def _holds_on(self, suspect: LikelyCause, inputs: Sequence[str]) -> bool:
        """Runs the first few inputs that the mistake gets wrong."""
        trial = self._trial
        number = partial(self._number, suspect.replay)
        telling = (text for text in inputs if number(text) not in (0, trial.expected(text)))
        answered = (run for run in map(trial.run, islice(telling, _MOST_TESTS)) if run.number)
        return all(run.got == number(run.text) for run in islice(answered, _FEWEST_MATCHES))

    def suspects(self, failure: Run) -> list[LikelyCause]:
        """Returns the mistakes that give this wrong number, with the one that fits best first."""
        if not failure.number:
            return []
        suspects = [
            suspect
            for mistake, replay in self._replays
            if self._number(replay, failure.text) == failure.got
            and (suspect := self._fit(mistake, replay))
        ]
        return sorted(suspects, key=attrgetter("gives_own_answer", "agreements"), reverse=True)

    def _fit(self, mistake: Mistake, replay: Callable[[str], Answer]) -> LikelyCause | None:
        """All manner of faults give 0, so to agree on that is no evidence."""
        numbers = {run.text: self._number(replay, run.text) for run in self._trial.runs}
        answered = filter(attrgetter("number"), self._trial.runs)
        runs = [run for run in answered if run.got or numbers[run.text]]
        agreeing = [run for run in runs if numbers[run.text] == run.got]
        chances = sum(numbers[run.text] != run.expected for run in runs)
        matches = sum(run.failed for run in agreeing)
        its_error, own_error = self._errors_on_own_input(replay)
        gives_own_answer = its_error == own_error != 0
        cause = LikelyCause(mistake, matches, chances, len(agreeing), gives_own_answer, replay)
        # A mistake that counts too many on the user's input does not explain too few.
        is_usual = matches >= _LEAST_SHARE * chances and its_error * own_error >= 0
        return cause if is_usual or self._is_beyond_chance(cause) else None

    def _errors_on_own_input(self, replay: Callable[[str], Answer]) -> tuple[float, float]:
        """Returns the mistake's and the solver's, unless that gives no number, or both give 0."""
        own = self._trial.own
        if own.got is None or not (own.got or self._number(replay, own.text)):
            return 0, 0
        return self._number(replay, own.text) - own.expected, own.got - own.expected
