"""Decides from which place each part's answer is read, or that the user must be asked.

A number is a part's answer if one of these holds, in this order:

1. The user gave it.
2. The program says so: by a label, by returning a pair, or by submitting it.
3. It is right for that part on inputs that tell the parts apart.
4. The user named the part, and no other number can be meant.

If a rule fits two numbers that disagree, neither is taken.
"""

from collections.abc import Sequence
from typing import TypeAlias

from aoc23_check.answers.doubt import Doubt, doubt_about, doubt_beside, other_part
from aoc23_check.answers.evidence import Evidence, Sample, evidence_in, possible_answers_in
from aoc23_check.answers.place import Place
from aoc23_check.answers.printout import NO_LABEL, Claim

_Choice: TypeAlias = Evidence | Doubt | None


def _preference(candidate: Evidence) -> tuple[int, tuple[int, int]]:
    """Of places that agree, the best is in the most runs. After that, answers tend to come last."""
    return len(candidate.numbers), candidate.example.order


def _one_of(candidates: Sequence[Evidence], part: int) -> _Choice:
    if not candidates:
        return None
    best = max(candidates, key=_preference)
    rivals = [each for each in candidates if each.disagrees_with(best)]
    rivals = [each for each in rivals if not each.leads_up_to(best)]
    return doubt_about([best, *rivals], [part]) if rivals else best


def _unless_labelled_otherwise(candidates: Sequence[Evidence], part: int) -> list[Evidence]:
    return [each for each in candidates if each.label in (part, NO_LABEL)]


def given_by_the_user(samples: Sequence[Sample], part: int, answer: int) -> Place | None:
    """Rule 1. The first sample is on the user's input."""

    def likelihood(candidate: Evidence) -> tuple[object, ...]:
        is_said = candidate.label == part and candidate.is_stated
        return candidate.varies, is_said, candidate.right_for == part, _preference(candidate)

    matching = [each for each in evidence_in(samples) if each.values.get(samples[0]) == answer]
    return max(matching, key=likelihood).place if matching else None


def _has_a_changing_number(candidates: Sequence[Evidence], part: int) -> bool:
    free = _unless_labelled_otherwise(candidates, part)
    return any(each.varies and each.right_for != other_part(part) for each in free)


def _said_by_the_program(candidates: Sequence[Evidence], part: int) -> _Choice:
    """Rule 2. Beside a number that changes, a constant other than 0 may be for an example."""
    stated = [each for each in candidates if each.label == part and each.is_stated]
    if submitted := [each for each in stated if each.claim is Claim.SUBMITTED]:
        return _one_of(submitted, part)
    if _has_a_changing_number(candidates, part):
        stated = [each for each in stated if each.varies or each.example.value == 0]
    return _one_of(stated, part)


def _right_for(candidates: Sequence[Evidence], part: int) -> _Choice:
    """Rule 3."""
    free = _unless_labelled_otherwise(candidates, part)
    return _one_of([each for each in free if each.right_for == part], part)


def _results_among(candidates: Sequence[Evidence], part: int) -> list[Evidence]:
    """Of a list that grows with the input, only an item that ends the output can be a result."""
    return [
        each
        for each in _unless_labelled_otherwise(candidates, part)
        if each.place.is_of_finished_runs and (each.ends_the_output or not each.place.is_in_a_list)
    ]


def _only_number(candidates: Sequence[Evidence], part: int) -> _Choice:
    """Rule 4. The other part's answer is meant only if there is nothing else, and no crash."""
    results = _results_among(candidates, part)
    free = [each for each in results if each.right_for != other_part(part)]
    final = [each for each in free or results if not each.outlasts_a_crash]
    # Part 2 is worked out last, so a number that comes before a crash is only a step towards it.
    return _one_of(final if not free or (final and part == 2) else free, part)


def _stale_label(candidates: Sequence[Evidence], choices: dict[int, _Choice]) -> Doubt | None:
    """A copy of part 1's program often answers part 2, and still prints "Part 1"."""
    if all(choices.values()):
        return None
    for each in candidates:
        if each.right_for and each.label == other_part(each.right_for) and not each.was_returned:
            return doubt_about([each], [each.right_for])._replace(mislabelled=each.own_value)
    return None


def find_answers(samples: Sequence[Sample], parts: Sequence[int]) -> dict[int, Place | Doubt]:
    """Returns an item for each of these parts that the solver answers, or may answer."""
    candidates = possible_answers_in(samples)
    choices = {
        part: _said_by_the_program(candidates, part) or _right_for(candidates, part)
        for part in (1, 2)
    }
    stale = _stale_label(candidates, choices)
    if stale and stale.parts[0] in parts:
        return {stale.parts[0]: stale}
    if len(parts) == 1:
        (part,) = parts
        choices = {part: choices[part] or _only_number(candidates, part)}
    found = {
        part: choice.place if isinstance(choice, Evidence) else choice
        for part, choice in choices.items()
        if choice
    }
    return _with_what_is_left(found, candidates, samples, parts)


def _with_what_is_left(
    found: dict[int, Place | Doubt],
    candidates: Sequence[Evidence],
    samples: Sequence[Sample],
    parts: Sequence[int],
) -> dict[int, Place | Doubt]:
    """Asks about any part that is not found, unless nothing could be its answer."""
    if not found:
        possible = [each for each in candidates if each.right_for in (None, *parts)]
        return {parts[0]: doubt_about(possible, parts)} if possible else {}
    part, place = next(iter(found.items()))
    if len(found) < len(parts) and isinstance(place, Place):
        doubt = doubt_beside(place, part, samples)
        return found | {other_part(part): doubt} if doubt else found
    return found
