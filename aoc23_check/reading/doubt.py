"""What the user is shown when it is not clear which number is the answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from aoc23_check.reading.evidence import Evidence
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import Number, lines_that_hint_at, numbers_in
from aoc23_check.reading.run import Run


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


def _best_to_show(runs: Iterable[Run]) -> Run:
    return max(runs, key=lambda run: (run.outcome.finished, run.is_own))


def doubt_about(candidates: Sequence[Evidence], parts: Sequence[int]) -> Doubt:
    run = _best_to_show(run for each in candidates for run in each.numbers)
    numbers = {each.numbers[run] for each in candidates if run in each.numbers}
    lines = [number.line for number in sorted(numbers, key=lambda number: number.order)]
    return Doubt(lines, run.is_own, parts, has_one_number=len(candidates) == 1)


def _is_timing(number: Number, runs: Sequence[Run]) -> bool:
    """Even with no unit, a fraction that changes while the input does not is one."""
    if isinstance(number.value, int):
        return False
    return not Evidence(Place(number.context, 0, None, ""), runs).is_repeatable


def _other_lines(place: Place, part: int, run: Run, runs: Sequence[Run]) -> list[str]:
    answer = place.read(run.outcome)
    others = (
        number
        for number in numbers_in(run.outcome)
        if not (answer and (number == answer or number.overlaps(answer)))
    )
    lines = [number.line for number in others if not _is_timing(number, runs)]
    return [*lines, *lines_that_hint_at(other_part(part), run.outcome)]


def doubt_beside(place: Place, part: int, runs: Sequence[Run]) -> Doubt | None:
    """Returns None only if nothing but this part's answer, at this place, could be an answer.

    A program that never gets to its end may have been on its way to part 2.
    """
    lines = {run: _other_lines(place, part, run, runs) for run in runs}
    is_cut_off = part == 1 and not any(run.outcome.finished for run in runs)
    if not (telling := [run for run in runs if lines[run] or is_cut_off]):
        return None
    run = _best_to_show(telling)
    return Doubt(lines[run], run.is_own, [other_part(part)], judged_part=part)
