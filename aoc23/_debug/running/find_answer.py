"""Learns where a solver prints its answer, from its output on inputs whose answers are known.

A place is a kind of number, and which of those it is, counted from either end. The place that best
follows the known answers wins.
"""

import re
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from aoc23._debug.running.outcome import Outcome
from aoc23._debug.running.printout import GROUPED, UNGROUPED, Kind, Number, Printout, printout_of

_ANSWER_WORD = re.compile(r"ans|result|total|solution|sum|winnings|^(is|for|the)$", re.IGNORECASE)
_TIME_WORD = re.compile(r"time|elapsed|took|duration|runtime|memory", re.IGNORECASE)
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

    def printout(self, outcome: Outcome) -> Printout:
        return printout_of(outcome.streams, self.tokens)

    def numbers_in(self, outcome: Outcome) -> list[Number]:
        return self.printout(outcome).kinds.get(self.kind, [])

    def read(self, outcome: Outcome) -> Number | None:
        numbers = self.numbers_in(outcome)
        return numbers[self.position] if -len(numbers) <= self.position < len(numbers) else None


class Reader(NamedTuple):
    places: list[Place]  # all had the same number in every sample; the best comes first
    is_certain: bool

    def read(self, outcome: Outcome, expected: int) -> Number | None:
        """One line more than usual moves the answer from one end, but not from the other."""
        best = next((place for place in self.places if place.numbers_in(outcome)), None)
        if not best:
            return None
        for place in self.places:
            number = place.read(outcome) if place.kind == best.kind else None
            if number and number.value == expected and outcome.finished:
                return number
        return best.read(outcome)


def closeness(value: float, right: int) -> float:
    """2 if they are equal, and else from nearly 1 down to 0."""
    if value == right:
        return 2
    return max(0, min(value, right)) / max(value, right, 1)


class _Evidence:
    """What speaks for one place as that of a part's answer. Most samples have a number there."""

    def __init__(self, place: Place, part: int, samples: Sequence[Sample]) -> None:
        self.place, self.part = place, part
        self.numbers = [place.read(sample.outcome) for sample in samples]
        self._seen = [(n, sample) for n, sample in zip(self.numbers, samples, strict=True) if n]
        self.first = self._seen[0][0]
        self.values = [number and number.value for number in self.numbers]
        pairs = [(number.value, sample.answers[part - 1]) for number, sample in self._seen]
        self.closeness = mean(closeness(*pair) for pair in pairs)
        self._varies = len({value for value, _ in pairs}) > 1
        is_mostly_right = 2 * sum(value == right for value, right in pairs) > len(pairs)
        self.is_proven = is_mostly_right and (self._varies or len(pairs) == 1)
        self.is_labelled = self.first.label == part and all(
            map(_ANSWER_WORD.search, self.first.words)
        )

    def is_possible(self, repeat: Sample, repeated: Sample) -> bool:
        if self.first.label == 3 - self.part:
            return False
        if self.is_proven or self._seen[0][1].outcome.returned:
            return True
        if all(number.value in sample.sizes for number, sample in self._seen):
            return False
        before, after = self.place.read(repeated.outcome), self.place.read(repeat.outcome)
        is_steady = (before and before.value) == (after and after.value)
        return self.is_labelled or (is_steady and self._looks_like_an_answer())

    def _looks_like_an_answer(self) -> bool:
        """For a number that is neither labelled nor right."""
        place, words = self.place, self.first.words
        printout = place.printout(self._seen[0][1].outcome)
        is_labelled_elsewhere = (
            self.part in printout.parts_named and self.first.section != self.part
        )
        is_timing = any(map(_TIME_WORD.match, words)) and not any(map(_ANSWER_WORD.search, words))
        if is_labelled_elsewhere or is_timing or place.kind == Kind(place.kind.stream):
            return False
        if self.first is printout.numbers[-1] and GROUPED.fullmatch(self.first.line):
            return True
        # It follows the input, and is no line of debugging, which would come for each hand or tile.
        finished = [pair for pair in self._seen if pair[1].outcome.finished] or self._seen
        counts = {len(place.numbers_in(sample.outcome)) for _, sample in finished}
        return len(counts) == 1 and len({number.value for number, _ in finished}) > 1

    def merit(self) -> tuple[float, ...]:
        telling = [
            (n.value, s.answers[2 - self.part]) for n, s in self._seen if len(set(s.answers)) == 2
        ]
        is_other_part = bool(telling) and all(value == other for value, other in telling)
        return (
            self.is_labelled and self._varies,
            not is_other_part,
            self._varies,
            self.closeness,
            self.first.order if self.part == 2 else -self.first.order,
            bool(self.place.kind.shape),
            self.place.position >= 0,
        )


def _common_places(samples: Sequence[Sample]) -> Iterator[Place]:
    """Those that most runs have. Only runs that finished count, if any did."""
    outcomes = [sample.outcome for sample in samples if sample.outcome.finished]
    fewest = len(outcomes) // 2 + 1
    outcomes = outcomes or [sample.outcome for sample in samples]
    for tokens in (GROUPED, UNGROUPED):
        printouts = [printout_of(outcome.streams, tokens) for outcome in outcomes]
        for kind in dict.fromkeys(kind for printout in printouts for kind in printout.kinds):
            counts = sorted((len(each.kinds.get(kind, [])) for each in printouts), reverse=True)
            reach = min(_REACH, counts[fewest - 1])
            yield from (Place(tokens, kind, position) for position in range(-reach, reach))


def _places_of(answer: int, outcome: Outcome) -> Iterator[Place]:
    for tokens in (GROUPED, UNGROUPED):
        for kind, numbers in printout_of(outcome.streams, tokens).kinds.items():
            positions = [index for index, number in enumerate(numbers) if number.value == answer]
            for index in positions[:_REACH] + positions[-_REACH:]:
                yield from [Place(tokens, kind, index), Place(tokens, kind, index - len(numbers))]


def _reader_from(ranked: list[_Evidence], *, is_certain: bool) -> Reader:
    best = ranked[0]
    whole_stream = Kind(best.place.kind.stream)
    agreeing = [each.place for each in ranked if each.values == best.values]
    places = [
        best.place,
        *(
            place
            for place in agreeing
            if place.kind != whole_stream or best.place.kind == whole_stream
        ),
    ]
    return Reader(places, is_certain or best.is_proven or best.is_labelled)


def reader_for(answer: int, part: int, samples: Sequence[Sample]) -> Reader | None:
    """`answer` is what the solver gives in the first sample. Labels do not count."""
    places = _places_of(answer, samples[0].outcome)
    ranked = [_Evidence(place, part, samples) for place in places]
    ranked.sort(key=lambda each: (each.values.count(None) * -1, each.merit()), reverse=True)
    return _reader_from(ranked, is_certain=True) if ranked else None


def _is_second_answer(other: _Evidence, best: _Evidence) -> bool:
    """Whether a solver that answers one part answers the other one too."""
    if other.is_labelled:
        return True
    if other.values == best.values:
        return False
    is_in_order = (other.first.order < best.first.order) == (other.part == 1)
    return other.closeness > 0.75 or (is_in_order and other.place.kind == best.place.kind)


def find_readers(
    parts: Sequence[int], samples: Sequence[Sample], repeat: Sample, repeated: Sample
) -> dict[int, Reader]:
    """A reader for each of these parts that is answered. `repeat` had the input of `repeated`."""
    places, rankings = list(_common_places(samples)), []
    for part in parts:
        evidence = (_Evidence(place, part, samples) for place in places)
        if possible := [each for each in evidence if each.is_possible(repeat, repeated)]:
            rankings.append(sorted(possible, key=_Evidence.merit, reverse=True))
    rankings.sort(key=lambda ranked: (ranked[0].is_labelled, ranked[0].closeness), reverse=True)
    if len(rankings) == 2 and not _is_second_answer(rankings[1][0], rankings[0][0]):
        del rankings[1]
    is_returned = any(sample.outcome.returned for sample in samples)
    return {ranked[0].part: _reader_from(ranked, is_certain=is_returned) for ranked in rankings}
