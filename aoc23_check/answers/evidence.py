"""What a solver's runs on known inputs show about the number at one place."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from aoc23_check.answers.place import Place
from aoc23_check.answers.printout import Claim, Number
from aoc23_check.puzzle import Puzzle
from aoc23_check.running.outcome import Outcome

_UNMISTAKABLE = 20  # a smaller number may be right by chance


@dataclass(frozen=True, eq=False)
class Sample:
    """An outcome, and what is known about the input behind it."""

    puzzle: Puzzle
    text: str
    outcome: Outcome
    is_probe: bool  # or else it is the user's own input, on which any bug may show
    is_telling: bool = False  # it is one of the puzzle's `telling_probes`

    @cached_property
    def answers(self) -> dict[int, int]:
        """These are the right ones, by part."""
        return dict(enumerate(self.puzzle.answers(self.text), 1))

    @property
    def tells_parts_apart(self) -> bool:
        return self.answers[1] != self.answers[2]

    @cached_property
    def mistaken_answers(self) -> dict[int, Sequence[int]]:
        return {part: self.puzzle.mistaken_answers(self.text, part) for part in (1, 2)}

    @cached_property
    def side_numbers(self) -> Collection[int]:
        return self.puzzle.side_numbers(self.text)


class Evidence:
    """The numbers at one place, in those of the samples that have one there."""

    def __init__(self, place: Place, samples: Sequence[Sample]) -> None:
        self.place = place
        self.numbers: dict[Sample, Number] = {
            sample: number for sample in samples if (number := place.read(sample.outcome))
        }
        self.values = {sample: number.value for sample, number in self.numbers.items()}
        self._samples = samples

    @property
    def example(self) -> Number:
        """This is from the user's own input, if that has a number here."""
        return next(iter(self.numbers.values()))

    @property
    def label(self) -> int:
        return self.place.context.label

    @cached_property
    def claim(self) -> Claim:
        return max(number.claim for number in self.numbers.values())

    @property
    def was_returned(self) -> bool:
        return any(sample.outcome.returned for sample in self.numbers)

    @property
    def varies(self) -> bool:
        return len(set(self.values.values())) > 1

    @property
    def is_usually_there(self) -> bool:
        ending = self.place.usual_ending
        usual = sum(sample.outcome.symptom == ending for sample in self._samples)
        return 2 * len(self.numbers) > usual

    @property
    def is_repeatable(self) -> bool:
        """A timing is not: it differs between two runs on one input."""
        pairs = combinations(self.values.items(), 2)
        return all(a == b for (one, a), (other, b) in pairs if one.text == other.text)

    @property
    def is_side_number(self) -> bool:
        """It is always a plain fact about the input, such as a bid or the row of S."""
        return all(value in sample.side_numbers for sample, value in self.values.items())

    @property
    def is_right_on_own_input(self) -> bool:
        own = (sample for sample in self.values if not sample.is_probe)
        return any(self.values[sample] in sample.answers.values() for sample in own)

    def is_often_right_for(self, part: int) -> bool:
        """Says whether it is right too often for chance."""
        matches = [value for sample, value in self.values.items() if value == sample.answers[part]]
        if len(set(matches)) > 1:
            return True
        # Some solvers answer only one kind of input.
        is_alone = self.place.usual_count in (1, 2)
        return is_alone and len(matches) == len(self.values) and matches[0] >= _UNMISTAKABLE

    def _rightness_for(self, part: int, samples: Iterable[Sample]) -> list[bool]:
        """Only those of the samples count that tell the parts apart."""
        counted = (sample for sample in samples if sample.tells_parts_apart)
        return [self.values[sample] == sample.answers[part] for sample in counted]

    @cached_property
    def part_by_answers(self) -> int | None:
        """This is the part that it is right for, on probes that tell the parts apart."""
        for_part_2 = self._rightness_for(2, (each for each in self.values if each.is_probe))
        if self.is_often_right_for(2) and any(for_part_2):
            # A mistake in part 1 may give part 2's answer now and then.
            return 2 if all(for_part_2) or self.part_by_mistakes != 1 else None
        # Other numbers are often right for part 1 too: on day 7 a poor part 2, and on day 10 the
        # distance from S to a corner. So it must be right on every telling probe.
        for_part_1 = self._rightness_for(1, (each for each in self.values if each.is_telling))
        return 1 if self.is_often_right_for(1) and set(for_part_1) == {True} else None

    @cached_property
    def part_by_mistakes(self) -> int | None:
        """This is the only part for which one known mistake gives it on every probe."""
        probes = [sample for sample in self.values if sample.is_probe]
        if len({self.values[sample] for sample in probes}) < 2:
            return None
        parts = []
        for part in (1, 2):
            by_mistake = zip(*(sample.mistaken_answers[part] for sample in probes), strict=True)
            if tuple(self.values[sample] for sample in probes) in by_mistake:
                parts.append(part)
        return parts[0] if len(parts) == 1 else None

    def _changes_on_probes(self) -> list[tuple[bool, dict[int, bool]]]:
        """Returns for each two probes whether the number differs, and whether each answer does."""
        probes = [sample for sample in self.values if sample.is_probe]
        return [
            (
                self.values[one] != self.values[other],
                {part: one.answers[part] != other.answers[part] for part in (1, 2)},
            )
            for one, other in combinations(probes, 2)
        ]

    @cached_property
    def changes_with_part_2_alone(self) -> bool:
        """It differs on two probes that have the same answer to part 1."""
        changes = self._changes_on_probes()
        return any(differs and answer[2] and not answer[1] for differs, answer in changes)

    def follows(self, part: int) -> bool:
        """Says whether it changes whenever that part's answer does, and not just with the other."""
        changes = self._changes_on_probes()
        keeps_up = all(differs for differs, answer in changes if answer[part])
        return self.varies and keeps_up and self.changes_with_part_2_alone == (part == 2)

    def _differences_from(self, other: "Evidence") -> list[Sample]:
        shared = self.values.keys() & other.values.keys()
        return [sample for sample in shared if self.values[sample] != other.values[sample]]

    def disagrees_with(self, other: "Evidence") -> bool:
        return bool(self._differences_from(other))

    def disagrees_on_a_probe_with(self, other: "Evidence") -> bool:
        return any(sample.is_probe for sample in self._differences_from(other))

    def shares_a_number_with(self, other: "Evidence") -> bool:
        """The first and the last place of a list do, in a run that prints only one number."""
        shared = self.numbers.keys() & other.numbers.keys()
        return any(self.numbers[sample] == other.numbers[sample] for sample in shared)

    def overlaps(self, other: "Evidence") -> bool:
        shared = self.numbers.keys() & other.numbers.keys()
        return any(self.numbers[sample].overlaps(other.numbers[sample]) for sample in shared)

    def comes_after(self, other: "Evidence") -> bool:
        shared = self.numbers.keys() & other.numbers.keys()
        is_later = [self.numbers[each].order > other.numbers[each].order for each in shared]
        return bool(is_later) and all(is_later)
