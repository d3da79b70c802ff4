"""What a solver's runs on known inputs show about the number at one place."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations

from aoc23_check.reading.place import Place, places_in
from aoc23_check.reading.printout import RESULT, Number
from aoc23_check.reading.run import Run
from aoc23_check.solver.project.aocd_cache import SUBMITTED

_DECIMALS = re.compile(r"\.\d\d")


class Evidence:
    """The numbers at one place, in those of the runs that have one there."""

    def __init__(self, place: Place, runs: Sequence[Run]) -> None:
        self.place = place
        self.numbers: dict[Run, Number] = {
            run: number for run in runs if (number := place.read(run.outcome))
        }
        self.values = {run: number.value for run, number in self.numbers.items()}
        self._runs = runs

    @property
    def label(self) -> int:
        return self.place.context.label

    @property
    def is_returned(self) -> bool:
        return self.place.context.stream == RESULT

    @property
    def is_submitted(self) -> bool:
        return any(number.line.startswith(SUBMITTED) for number in self.numbers.values())

    @property
    def varies(self) -> bool:
        return len(set(self.values.values())) > 1

    @cached_property
    def is_constant(self) -> bool:
        """A 0 that has a label or ends its line does not count, since many a bug gives that."""
        inputs = {run.text for run in self.values}
        looks_like_a_result = self.label or not self.place.context.after
        is_a_plain_0 = looks_like_a_result and not any(self.values.values())
        return len(inputs) > 1 and not self.varies and not is_a_plain_0

    @property
    def is_for_part_2(self) -> bool:
        """Only part 2 can have the answer 0, so a number that has it on every probe is taken so."""
        on_probes = {value for run, value in self.values.items() if not run.is_own}
        return self.label == 2 or self.right_for == 2 or (not self.label and on_probes == {0})

    @property
    def count_of_good_runs(self) -> int:
        return sum(not run.outcome.symptom for run in self.numbers)

    @property
    def is_usually_there(self) -> bool:
        usual = sum(self.place.ends_as_usual(run.outcome) for run in self._runs)
        return 2 * len(self.numbers) > usual

    @property
    def outlasts_a_crash(self) -> bool:
        return not all(run.outcome.finished for run in self.numbers)

    @property
    def is_repeatable(self) -> bool:
        """A timing is not: it differs between two runs on one input."""
        pairs = combinations(self.values.items(), 2)
        return all(a == b for (one, a), (other, b) in pairs if one.text == other.text)

    @property
    def is_finely_measured(self) -> bool:
        """A timing may repeat by chance, but has more decimals than a wrong half has."""
        has_decimals = any(_DECIMALS.search(number.digits) for number in self.numbers.values())
        return has_decimals and not self.right_for

    @property
    def may_be_a_result(self) -> bool:
        """It is not from a run that is cut off. If it is in a list, it ends that, and is alone."""
        place = self.place
        ends_its_list = place.position == -1 and place.context.is_bare
        return not place.usual_ending and (ends_its_list or not place.is_in_a_list)

    @property
    def is_a_labelled_result(self) -> bool:
        """It ends a line that has a label, and is no timing, constant or item of a list."""
        if self.is_finely_measured or self.is_constant or self.place.is_in_a_list:
            return False
        return all(number.ends_a_labelled_line for number in self.numbers.values())

    def _right_values(self, part: int) -> set[int | float]:
        """Some number in a list is often right by chance, so there it must be on every probe."""
        telling = [run for run in self.values if run.tells_parts_apart]
        right = [each for each in telling if self.values[each] == each.answers[part]]
        misses_a_probe = any(not each.is_own and each not in right for each in telling)
        if self.place.is_in_a_list and misses_a_probe:
            return set()
        return {self.values[each] for each in right}

    @cached_property
    def right_for(self) -> int | None:
        """This is the part that it is right for, on inputs that tell the parts apart.

        One right value may be chance. And a poor part 2 is often right for part 1, so a number
        that is ever right for part 2 is not taken for part 1.
        """
        for_part_2 = self._right_values(2)
        if len(for_part_2) > 1:
            return 2
        return 1 if len(self._right_values(1)) > 1 and not for_part_2 else None

    def _beside(self, other: "Evidence") -> list[tuple[Run, Number, Number]]:
        shared = self.numbers.keys() & other.numbers.keys()
        return [(run, self.numbers[run], other.numbers[run]) for run in shared]

    def disagrees_with(self, other: "Evidence") -> bool:
        """A line such as "140 140" says nothing against a number that is beyond doubt."""
        pairs = self._beside(other)
        return any(a.value != b.value and (b.may_be_two or not a.may_be_two) for _, a, b in pairs)

    def overlaps(self, other: "Evidence") -> bool:
        return any(ours.overlaps(theirs) for _, ours, theirs in self._beside(other))

    def repeats(self, other: "Evidence") -> bool:
        is_everywhere = self.numbers.keys() >= other.numbers.keys()
        return is_everywhere and all(a.value == b.value for _, a, b in self._beside(other))

    def is_more_often_right_than(self, other: "Evidence", part: int) -> bool:
        pairs = [(each.answers[part], a.value, b.value) for each, a, b in self._beside(other)]
        return sum((ours == right) - (theirs == right) for right, ours, theirs in pairs) > 0


def _without_misreadings(candidates: Iterable[Evidence]) -> list[Evidence]:
    """Keeps the likelier reading of digits such as "123 456", which may be one number or two."""

    def likelihood(candidate: Evidence) -> tuple[bool, int, int]:
        longest = max(len(number.columns) for number in candidate.numbers.values())
        return bool(candidate.right_for), len(candidate.numbers), longest

    kept: list[Evidence] = []
    for candidate in sorted(candidates, key=likelihood, reverse=True):
        if not any(map(candidate.overlaps, kept)):
            kept.append(candidate)
    return kept


def _can_be_an_answer(candidate: Evidence) -> bool:
    is_beside_a_result = any(run.outcome.result for run in candidate.numbers)
    if is_beside_a_result and not candidate.place.context.counts_beside_a_result:
        return False
    is_handed_back = candidate.is_returned and any(
        run.outcome.returned for run in candidate.numbers
    )
    if candidate.right_for or is_handed_back:
        return True
    return candidate.is_repeatable and bool(candidate.label or candidate.is_usually_there)


def evidence_in(runs: Sequence[Run]) -> list[Evidence]:
    """Returns that for each place which has a number that cannot be a label."""
    found = (Evidence(place, runs) for place in places_in([run.outcome for run in runs]))
    return [each for each in found if not all(n.takes_a_label for n in each.numbers.values())]


def possible_answers_in(runs: Sequence[Run]) -> list[Evidence]:
    """Returns them in the order of the run that has the most, and leaves timings out."""
    candidates = _without_misreadings(filter(_can_be_an_answer, evidence_in(runs)))
    singles = [each for each in candidates if not each.place.is_in_a_list]

    def fullness(run: Run) -> tuple[bool, int]:
        return run.outcome.finished, sum(run in each.numbers for each in singles)

    fullest_first = sorted(runs, key=fullness, reverse=True)

    def order(each: Evidence) -> tuple[object, ...]:
        run = next(run for run in fullest_first if run in each.numbers)
        return run is fullest_first[0], each.numbers[run].order, each.place.position < 0

    return sorted(candidates, key=order)
