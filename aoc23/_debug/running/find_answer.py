"""Learns where a solver prints its answer, from its output on inputs whose answers are known.

A place is a kind of number, and which of those it is, counted from either end. The place that best
follows the known answers wins.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from aoc23._debug.running.outcome import Outcome
from aoc23._debug.running.printout import GROUPED, UNGROUPED, Kind, Number, kinds_in

# The shape of a line on which a labelled number can be nothing but the answer.
_PLAIN_STATEMENT = re.compile(
    r"([\W_]|answer|ans|result|total|solution|sum|winnings|is|for|the|in)*", re.I
)
_LONGEST_STATEMENT = 100  # characters
_REACH = 4  # how far from either end of its kind an answer may be


class Sample(NamedTuple):
    """An outcome, and what is known about the input behind it."""

    outcome: Outcome
    answers: tuple[int, int]
    sizes: tuple[int, ...]  # its numbers of lines, line ends and columns, which programs often echo


class Place(NamedTuple):
    tokens: re.Pattern[str]
    kind: Kind
    position: int

    def numbers_in(self, outcome: Outcome) -> list[Number]:
        return kinds_in(outcome.streams, self.tokens).get(self.kind, [])

    def read(self, outcome: Outcome) -> Number | None:
        numbers = self.numbers_in(outcome)
        return numbers[self.position] if -len(numbers) <= self.position < len(numbers) else None


class Reader(NamedTuple):
    places: list[Place]  # all had the same number in every sample; the best comes first
    is_certain: bool

    def read(self, outcome: Outcome, expected: int) -> Number | None:
        """One line more than usual moves the answer from one end, but not from the other."""
        for place in self.places:
            if (number := place.read(outcome)) and number.value == expected and outcome.finished:
                return number
        return self.places[0].read(outcome)


def closeness(value: float, right: int) -> float:
    """2 if they are equal, and else from nearly 1 down to 0."""
    return 2 if value == right else max(0, min(value, right)) / max(value, right, 1)


class _Evidence:
    """What speaks for one place as that of a part's answer. Some sample has a number there."""

    def __init__(self, place: Place, part: int, samples: Sequence[Sample]) -> None:
        self.place, self.part = place, part
        numbers = [place.read(sample.outcome) for sample in samples]
        self.values = [number and number.value for number in numbers]
        self.first = next(filter(None, numbers))
        self._seen = [(n.value, sample) for n, sample in zip(numbers, samples, strict=True) if n]
        self._varies = len(set(self.values) - {None}) > 1
        # A test that fails may well print the right answer, and one that passes no answer at all.
        self._finished = [pair for pair in self._seen if pair[1].outcome.finished] or self._seen
        self.closeness = mean(closeness(value, s.answers[part - 1]) for value, s in self._finished)
        self.is_proven = self.closeness > 1.2  # so it is right in several samples
        self.is_labelled = self.first.label == part and bool(
            _PLAIN_STATEMENT.fullmatch(self.first.shape)
        )

    def is_possible(self) -> bool:
        """The last two samples are of one input."""
        if self.first.label == 3 - self.part:
            return False
        if self._seen[0][1].outcome.returned or (self.is_proven and self._varies):
            return True
        if all(value in sample.sizes for value, sample in self._seen):
            return False
        return self.is_labelled or (
            self.values[-1] == self.values[-2] and self._looks_like_an_answer()
        )

    def _looks_like_an_answer(self) -> bool:
        """It is alone on the last line, or else follows the input on a line that comes once."""
        if len(self.place.kind) == 1 or len(self.first.line) > _LONGEST_STATEMENT:
            return False
        if self.first.shape == "#" and self.place.position == -1:
            return True
        counts = {len(self.place.numbers_in(sample.outcome)) for _, sample in self._finished}
        return len(counts) == 1 and len(dict(self._finished)) > 1

    def merit(self) -> tuple[float, ...]:
        is_other_part = all(value == sample.answers[2 - self.part] for value, sample in self._seen)
        return (
            self.is_labelled and self._varies,
            self.closeness == 2 or not is_other_part,
            self._varies,
            len(self._seen) * self.closeness,
            self.first.order if self.part == 2 else -self.first.order,
            len(self.place.kind),
            self.place.position,
        )

    def fit(self) -> tuple[float, ...]:
        """To this part. Even a wrong number changes just when that part's answer does."""
        pairs = {(value, sample.answers[self.part - 1]) for value, sample in self._seen}
        changes_with_it = len(pairs) == len(dict(pairs)) == len({right for _, right in pairs})
        return self.is_labelled, self.closeness == 2, changes_with_it, self.closeness

    def is_second_answer_to(self, best: "_Evidence") -> bool:
        """Whether a solver that answers the other part answers this one too."""
        if self.is_labelled:
            return True
        comes_next = self.first.order > best.first.order and self.first.shape == best.first.shape
        return self.values != best.values and (
            self.closeness > 0.7 or (comes_next and self.part == 2)
        )


def _common_places(samples: Sequence[Sample]) -> Iterator[Place]:
    """Those that most runs have. Only runs that finished count, if any did."""
    finished = [sample.outcome for sample in samples if sample.outcome.finished]
    counts = Counter[Place]()
    for outcome in finished or (sample.outcome for sample in samples):
        for tokens in (GROUPED, UNGROUPED):
            for kind, numbers in kinds_in(outcome.streams, tokens).items():
                reach = min(_REACH, len(numbers))
                counts.update(Place(tokens, kind, position) for position in range(-reach, reach))
    return (place for place, count in counts.items() if 2 * count > len(finished))


def find_readers(
    parts: Sequence[int], samples: Sequence[Sample], answer: int | None
) -> dict[int, Reader]:
    """One for each of these parts that is answered.

    `answer` is what the solver is known to give in the first sample, whatever the labels say.
    """
    places, rankings = list(_common_places(samples)), []
    for part in parts:
        evidence = (_Evidence(place, part, samples) for place in places)
        possible = [
            each
            for each in evidence
            if (each.is_possible() if answer is None else each.values[0] == answer)
        ]
        if possible:
            rankings.append(sorted(possible, key=_Evidence.merit, reverse=True))
    rankings.sort(key=lambda ranked: ranked[0].fit(), reverse=True)
    if rankings[1:] and not rankings[1][0].is_second_answer_to(rankings[0][0]):
        del rankings[1]
    return {ranked[0].part: _reader_of(ranked, answer is not None) for ranked in rankings}


def _reader_of(ranked: list[_Evidence], is_settled: bool) -> Reader:
    best = ranked[0]
    places = [each.place for each in ranked if each.values == best.values]
    return Reader(places, is_settled or best.is_proven or best.is_labelled)
