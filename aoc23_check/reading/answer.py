"""Decides from which place each part's answer is read, or that the user must be asked.

`--answer` settles it, and so does what a program submits or a function returns. Otherwise two
readings must not disagree: the program's last word, and the number that is right on easy inputs.

    The last word                                  Some number is right    Then
    is that number                                 yes                     it is the answer
    is another number                              yes                     ask
    is the only number with that label, or the     no                      it is the answer
      only number, if the user named the part
    anything else                                  no                      ask

Two lines with the part's label that end in different results are always asked about.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from aoc23_check.reading.evidence import Evidence, evidence_in, possible_answers_in
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import NO_LABEL, Number, lines_that_hint_at, numbers_in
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
        and (number.context.counts_beside_a_result or not run.outcome.result)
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


def given_by_the_user(runs: Sequence[Run], part: int, answer: int) -> Place | None:
    """The first run is on the user's input."""

    def likelihood(each: Evidence) -> tuple[object, ...]:
        order = each.numbers[runs[0]].order
        return each.varies, each.label == part, each.right_for == part, len(each.numbers), order

    matching = [each for each in evidence_in(runs) if each.values.get(runs[0]) == answer]
    return max(matching, key=likelihood).place if matching else None


def _without_list_items(numbers: Sequence[Evidence]) -> list[Evidence]:
    """Only at the end of the output may an item of a list be a last word."""
    return [
        each
        for each in numbers
        if not each.place.is_in_a_list
        or (each.place.position < 0 and each.place.context == numbers[-1].place.context)
    ]


def _before_part_2(numbers: Sequence[Evidence], is_named: bool) -> Sequence[Evidence]:
    """Unless part 1 is named, the last number is taken for part 2's, which is then asked about."""
    seconds = [each for each in numbers if each.is_for_part_2]
    if not seconds and not is_named and numbers and numbers[-1].right_for != 1:
        seconds = [numbers[-1]]
    return numbers[: numbers.index(seconds[-1])] if seconds else numbers


def _may_be_for(part: int, numbers: Sequence[Evidence]) -> list[Evidence]:
    """A copy of part 1's program often answers part 2, and still prints "Part 1"."""
    return [each for each in numbers if each.label in (part, NO_LABEL) or each.right_for == part]


def _labelled(part: int, numbers: Sequence[Evidence]) -> list[Evidence]:
    return [each for each in numbers if each.label == part]


def _varying(numbers: Sequence[Evidence]) -> list[Evidence]:
    return [each for each in numbers if not each.is_constant]


def _last_word(numbers: Sequence[Evidence], part: int, is_named: bool) -> Evidence | None:
    words = _without_list_items(_varying(numbers))
    choices = (
        _labelled(part, words)
        or _may_be_for(part, _before_part_2(words, is_named) if part == 1 else words)
        or _may_be_for(part, words)
    )
    if not choices:
        return None
    # A number may be printed twice, and in one of those places only now and then.
    same = [each for each in reversed(choices) if each.repeats(choices[-1])]
    return max(same, key=lambda each: each.count_of_good_runs)


def _is_another_result(other: Evidence, last: Evidence, part: int) -> bool:
    if other.place.is_in_a_list or not other.disagrees_with(last):
        return False
    if last.label == part:
        return other.label == part and not other.is_constant
    # What comes before a crash that takes the last word away is only a step towards it.
    is_a_step = other.outlasts_a_crash and not last.outlasts_a_crash
    is_free = other.label == NO_LABEL and other.right_for is None and not other.is_constant
    return other.label == part or (is_free and not is_a_step)


def _is_alone(last: Evidence, numbers: Sequence[Evidence], part: int, is_named: bool) -> bool:
    is_tied_to_the_part = last.label == part or (is_named and last.may_be_a_result)
    return is_tied_to_the_part and not any(_is_another_result(each, last, part) for each in numbers)


def _rivals_of(last: Evidence, numbers: Sequence[Evidence], part: int) -> Iterator[Evidence]:
    """The last word is right on easy inputs."""
    for each in numbers:
        is_better = each.right_for == part and each.is_more_often_right_than(last, part)
        has_its_label = each.label == last.label == part and each.is_a_labelled_result
        if is_better or (has_its_label and each.disagrees_with(last)):
            yield each


def _by_the_table(
    numbers: Sequence[Evidence], part: int, is_named: bool
) -> Evidence | Doubt | None:
    """Returns None if nothing ties any number to this part."""
    last = _last_word(numbers, part, is_named)
    right = [each for each in numbers if each.right_for == part]
    if last and last in right:
        rivals = list(_rivals_of(last, numbers, part))
        return doubt_about([last, *rivals], [part]) if rivals else last
    if right:
        return doubt_about([*right, last] if last else right, [part])
    if last and _is_alone(last, numbers, part, is_named):
        return last
    return doubt_about(labelled, [part]) if (labelled := _labelled(part, numbers)) else None


def _answer_to(part: int, numbers: Sequence[Evidence], is_named: bool) -> Evidence | Doubt | None:
    handed_over = [
        each
        for each in _may_be_for(part, numbers)
        if (each.is_returned or each.is_submitted) and each.right_for != other_part(part)
    ]
    if not handed_over:
        return _by_the_table(numbers, part, is_named)
    last = handed_over[-1]
    labelled = _varying(_labelled(part, numbers)) if last.is_returned else []
    printed = [each for each in labelled if not each.is_returned and not each.is_finely_measured]
    if any(map(last.disagrees_with, printed)):
        return doubt_about([*printed, last], [part])
    return _by_the_table([*printed, *handed_over], part, is_named)


def _without_a_status(runs: Sequence[Run]) -> Sequence[Run]:
    """A function that returns 0 for every input has printed its answer, if it prints a number."""
    if {run.outcome.result for run in runs} - {""} != {"0"}:
        return runs
    printed = [replace(run, outcome=replace(run.outcome, result="")) for run in runs]
    numbers = _varying(possible_answers_in(printed))
    return runs if all(each.is_finely_measured for each in numbers) else printed


def find_answers(runs: Sequence[Run], parts: Sequence[int]) -> dict[int, Place | Doubt]:
    """Returns an item for each of these parts that the solver answers, or may answer."""
    runs = _without_a_status(runs)
    numbers = possible_answers_in(runs)
    choices = {part: _answer_to(part, numbers, is_named=len(parts) == 1) for part in parts}
    first = choices.get(1)
    if isinstance(first, Evidence) and first is choices.get(2):
        part = other_part(first.label)
        return {part: doubt_about([first], [part])._replace(is_mislabelled=True)}
    found = {
        part: choice.place if isinstance(choice, Evidence) else choice
        for part, choice in choices.items()
        if choice
    }
    return _with_what_is_left(found, numbers, runs, parts)


def _with_what_is_left(
    found: dict[int, Place | Doubt],
    numbers: Sequence[Evidence],
    runs: Sequence[Run],
    parts: Sequence[int],
) -> dict[int, Place | Doubt]:
    """No part passes in silence: it is asked about, unless nothing could be its answer."""
    if not found:
        possible = [each for each in numbers if each.right_for in (None, *parts)]
        return {parts[0]: doubt_about(possible, parts)} if possible else {}
    part, place = next(iter(found.items()))
    if len(found) < len(parts) and isinstance(place, Place):
        doubt = doubt_beside(place, part, runs)
        return found | {other_part(part): doubt} if doubt else found
    return found
