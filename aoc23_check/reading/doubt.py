"""What the user is shown when it is not clear which number is the answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from aoc23_check.reading.evidence import Evidence, Sample
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import Number, lines_that_hint_at, numbers_in
from aoc23_check.solver.outcome import Ending, Symptom


class Doubt(NamedTuple):
    """An answer may be on any of these lines, which are all from one run."""

    lines: Sequence[str]
    is_from_own_input: bool
    parts: Sequence[int]  # both, if it is not even known which part is answered
    has_one_number: bool = False
    judged_part: int | None = None  # the other part, if its answer was found
    is_mislabelled: bool = False  # it is right for this part, and has the label of the other


def other_part(part: int) -> int:
    return 3 - part


def _best_to_show(samples: Iterable[Sample]) -> Sample:
    return max(samples, key=lambda sample: (sample.outcome.finished, not sample.is_probe))


def doubt_about(candidates: Sequence[Evidence], parts: Sequence[int]) -> Doubt:
    sample = _best_to_show(sample for each in candidates for sample in each.numbers)
    numbers = {each.numbers[sample] for each in candidates if sample in each.numbers}
    lines = [number.line for number in sorted(numbers, key=lambda number: number.order)]
    return Doubt(lines, not sample.is_probe, parts, has_one_number=len(candidates) == 1)


def _is_timing(number: Number, samples: Sequence[Sample]) -> bool:
    """Even with no unit, a fraction that changes while the input does not is one."""
    if isinstance(number.value, int):
        return False
    return not Evidence(
        Place(number.context, 0, None, Symptom(Ending.FINISHED)), samples
    ).is_repeatable


def _other_lines(place: Place, part: int, sample: Sample, samples: Sequence[Sample]) -> list[str]:
    answer = place.read(sample.outcome)
    others = (
        number
        for number in numbers_in(sample.outcome)
        if not (answer and (number == answer or number.overlaps(answer)))
    )
    lines = [number.line for number in others if not _is_timing(number, samples)]
    return [*lines, *lines_that_hint_at(other_part(part), sample.outcome)]


def doubt_beside(place: Place, part: int, samples: Sequence[Sample]) -> Doubt | None:
    """Returns None only if nothing but this part's answer, at this place, could be an answer.

    A program that never gets to its end may have been on its way to part 2.
    """
    lines = {sample: _other_lines(place, part, sample, samples) for sample in samples}
    is_cut_off = part == 1 and not any(sample.outcome.finished for sample in samples)
    if not (telling := [sample for sample in samples if lines[sample] or is_cut_off]):
        return None
    sample = _best_to_show(telling)
    return Doubt(lines[sample], not sample.is_probe, [other_part(part)], judged_part=part)
