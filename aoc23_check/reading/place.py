"""A place in a solver's output, from which the same number can be read in every run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aoc23_check.reading.printout import Context, Number, numbers_by_context
from aoc23_check.solver.outcome import Ending, Outcome, Symptom

_REACH = 4  # how far from the first or the last number of its context an answer may be


class Place(NamedTuple):
    """One of the numbers in some context, such as the second of two that are alone on a line."""

    context: Context
    position: int  # from the end if it is negative, which it is only where `usual_count` is None
    usual_count: int | None  # of the numbers in that context, or None if that varies
    usual_ending: Symptom

    @property
    def is_in_a_list(self) -> bool:
        """Says whether the count of such numbers depends on the input."""
        return self.usual_count is None

    @property
    def is_of_finished_runs(self) -> bool:
        return self.usual_ending.ending is Ending.FINISHED

    def read(self, outcome: Outcome) -> Number | None:
        numbers = numbers_by_context(outcome).get(self.context, [])
        index = self.position
        if self.usual_count is not None and len(numbers) != self.usual_count:
            if len(numbers) > self.usual_count:
                index -= self.usual_count  # the extra ones are taken for debugging lines above it
            elif outcome.symptom == self.usual_ending:
                return None  # there is no telling which one is missing
        if index < 0 and outcome.symptom != self.usual_ending:
            return None  # the run did not reach the end from which the place is counted
        return numbers[index] if -len(numbers) <= index < len(numbers) else None

    def has_moved_in(self, outcome: Outcome) -> bool:
        """Says whether a run that ended as usual has laid out its numbers in another way."""
        count = len(numbers_by_context(outcome).get(self.context, []))
        is_usual = count > 0 if self.usual_count is None else count == self.usual_count
        return outcome.symptom == self.usual_ending and not is_usual


def _indexes_among(count: int) -> list[int]:
    return [index for index in range(count) if index < _REACH or index >= count - _REACH]


def places_in(outcomes: Sequence[Outcome]) -> Iterator[Place]:
    """Yields the places at which these runs may have an answer.

    If any run finished, only such runs count: a test that fails may well print the right answer.
    """
    usual = [outcome for outcome in outcomes if outcome.finished] or outcomes
    counts = defaultdict(set)
    endings = {}
    for outcome in usual:
        for context, numbers in numbers_by_context(outcome).items():
            counts[context].add(len(numbers))
            endings[context] = outcome.symptom
    for context, seen in counts.items():
        if len(seen) == 1:
            (count,) = seen
            for index in _indexes_among(count):
                yield Place(context, index, count, endings[context])
        else:
            reach = min(_REACH, max(seen))
            for index in range(-reach, reach):
                yield Place(context, index, None, endings[context])
