"""A place in a solver's output, from which the same number can be read in every run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aoc23_check.reading.printout import Context, Number, numbers_by_context
from aoc23_check.solver.outcome import Outcome

_REACH = 4  # how far from the first or the last number of its context an answer may be


def _ending_of(outcome: Outcome) -> str:
    """The error of a notebook's cell does not cut the output short."""
    return "" if outcome.finished else outcome.symptom


class Place(NamedTuple):
    """One of the numbers in some context, such as the second of two that are alone on a line."""

    context: Context
    position: int  # from the end if it is negative, which it is only where `usual_count` is None
    usual_count: int | None  # of the numbers in that context, or None if that varies
    usual_ending: str  # the symptom of the runs that have it, if they do not finish

    @property
    def is_in_a_list(self) -> bool:
        """Says whether the count of such numbers depends on the input."""
        return self.usual_count is None

    def ends_as_usual(self, outcome: Outcome) -> bool:
        return _ending_of(outcome) == self.usual_ending

    def read(self, outcome: Outcome) -> Number | None:
        numbers = numbers_by_context(outcome).get(self.context, [])
        index = self.position
        if self.usual_count is not None and len(numbers) != self.usual_count:
            if len(numbers) > self.usual_count:
                index -= self.usual_count  # the extra ones are taken for debugging lines above it
            elif self.ends_as_usual(outcome):
                return None  # there is no telling which one is missing
        if index < 0 and not self.ends_as_usual(outcome):
            return None  # the run did not reach the end from which the place is counted
        return numbers[index] if -len(numbers) <= index < len(numbers) else None

    def has_moved_in(self, outcome: Outcome) -> bool:
        """Says whether a run that ended as usual has laid out its numbers in another way."""
        count = len(numbers_by_context(outcome).get(self.context, []))
        is_usual = count > 0 if self.usual_count is None else count == self.usual_count
        return self.ends_as_usual(outcome) and not is_usual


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
            endings[context] = _ending_of(outcome)
    for context, seen in counts.items():
        if len(seen) == 1:
            (count,) = seen
            for index in _indexes_among(count):
                yield Place(context, index, count, endings[context])
        else:
            reach = min(_REACH, max(seen))
            for index in range(-reach, reach):
                yield Place(context, index, None, endings[context])
