"""Decides from which place each part's answer is read, or that the user must be asked.

A number is taken for a part's answer only on evidence. From the strongest down, that is:

1. The user gave the number, or the program submits it or states it, as in "Part 2: 42".
2. It is right for that part on inputs that tell the parts apart, or its line names that part.
3. A known mistake in that part gives it.
4. It stands beside the other part's answer, and changes when this part's answer does.
5. The user named the part, and no other number can be meant.

If two numbers with equally strong evidence disagree, neither is taken.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from aoc23_check.answers.evidence import Evidence, Sample
from aoc23_check.answers.place import Place, places_in
from aoc23_check.answers.printout import NO_LABEL, Claim, Number

_LONGEST_RESULT = 100  # characters on its line
_FINAL_WORD = re.compile(r"(answer|result|solution|total|final)", re.IGNORECASE)


class Doubt(NamedTuple):
    """Any of these numbers may be the answer."""

    numbers: Sequence[Number]  # in the order of the output
    is_from_own_input: bool
    is_about_one_part: bool = True  # or else it is not even known which part is answered


_Choice: TypeAlias = Evidence | Doubt | None


def other_part(part: int) -> int:
    return 3 - part


def _doubt_about(candidates: Iterable[Evidence]) -> Doubt | None:
    """Takes all the numbers from one run: one that finished, and on the user's input, if it can."""
    candidates = list(candidates)
    samples = [sample for each in candidates for sample in each.numbers]
    if not samples:
        return None
    sample = max(samples, key=lambda sample: (sample.outcome.finished, not sample.is_probe))
    numbers = {each.numbers[sample] for each in candidates if sample in each.numbers}
    return Doubt(sorted(numbers, key=lambda number: number.order), not sample.is_probe)


def _preference(candidate: Evidence) -> tuple[int, tuple[int, int]]:
    """Of places that agree, the best is in the most runs. After that, answers tend to come last."""
    return len(candidate.numbers), candidate.example.order


def _is_step(candidate: Evidence, best: Evidence) -> bool:
    """The earlier items of a list, such as running totals, lead up to the answer."""
    if not candidate.place.is_in_a_list or candidate.comes_after(best):
        return False
    if candidate.place.context != best.place.context:
        return True
    # If their list grows only on the user's input, the probes do not show which item is the answer.
    return candidate.disagrees_on_a_probe_with(best) or best.is_right_on_own_input


def _one_of(candidates: Sequence[Evidence]) -> _Choice:
    if not candidates:
        return None
    best = max(candidates, key=_preference)
    rivals = [each for each in candidates if each.disagrees_with(best) and not _is_step(each, best)]
    return _doubt_about([best, *rivals]) if rivals else best


def _is_possible(candidate: Evidence) -> bool:
    if not candidate.numbers:
        return False
    if candidate.was_returned or any(map(candidate.is_often_right_for, (1, 2))):
        return True
    is_claimed = candidate.claim >= Claim.STATED
    return candidate.is_repeatable and (is_claimed or candidate.is_usually_there)


def _is_bare(candidate: Evidence) -> bool:
    """Says whether it is alone on its line, as even a stub's constant answer may be."""
    place = candidate.place
    return place.context.is_bare and place.is_of_finished_runs and not candidate.is_side_number


def _stands_out(candidate: Evidence) -> bool:
    return _is_bare(candidate) or not candidate.place.is_in_a_list


def _is_brief(candidate: Evidence) -> bool:
    return all(len(number.line) <= _LONGEST_RESULT for number in candidate.numbers.values())


def _looks_more_final(candidate: Evidence, other: Evidence) -> bool:
    if _FINAL_WORD.match(candidate.place.context.before):
        return True
    return candidate.place.context.is_bare and not other.place.context.is_bare


def _without_misreadings(candidates: Sequence[Evidence]) -> list[Evidence]:
    """Keeps the likelier reading of digits such as "123 456", which may be one number or two."""

    def likelihood(candidate: Evidence) -> tuple[bool, int, int]:
        is_right = any(map(candidate.is_often_right_for, (1, 2)))
        longest = max(len(number.columns) for number in candidate.numbers.values())
        return is_right, len(candidate.numbers), longest

    kept: list[Evidence] = []
    for candidate in sorted(candidates, key=likelihood, reverse=True):
        if not any(map(candidate.overlaps, kept)):
            kept.append(candidate)
    return kept


class _Chooser:
    def __init__(self, samples: Sequence[Sample]) -> None:
        places = places_in([sample.outcome for sample in samples])
        candidates = [Evidence(place, samples) for place in places]
        self.all = _without_misreadings(list(filter(_is_possible, candidates)))
        self._facts = [each for each in self.all if each.is_side_number]
        # These depend on the input, and are not just facts about it.
        self.live = [each for each in self.all if each.varies and not self._reads_a_fact(each)]

    def _reads_a_fact(self, candidate: Evidence) -> bool:
        """Another place may reach the same number on each probe, and slip on the user's input."""
        return any(
            candidate.shares_a_number_with(fact) and not candidate.disagrees_on_a_probe_with(fact)
            for fact in self._facts
        )

    def _labelled(self, part: int, claim: Claim) -> list[Evidence]:
        return [each for each in self.all if each.label == part and each.claim == claim]

    def _open_to(self, part: int, candidates: Iterable[Evidence]) -> list[Evidence]:
        return [each for each in candidates if each.label in (part, NO_LABEL)]

    def _right_or_mentioned(self, part: int) -> list[Evidence]:
        right = [each for each in self._open_to(part, self.all) if each.part_by_answers == part]
        labelled = [each for each in right if each.label == part]
        mentioned = [each for each in self.live if each.label == part]
        return labelled or right + mentioned + self._last_steps(part, right)

    def _last_steps(self, part: int, right: Sequence[Evidence]) -> list[Evidence]:
        """A right number may be only a step on the way, if the final result comes after it."""
        if not right:
            return []
        step = max(right, key=_preference)
        later = [each for each in self._free(part, None, self.live) if each.comes_after(step)]
        return [each for each in later if each.follows(part) and _looks_more_final(each, step)]

    def by_its_own_evidence(self, part: int) -> _Choice:
        """Weighs all that can be known without the other part's answer."""
        stated = self._labelled(part, Claim.STATED)
        return (
            _one_of(self._labelled(part, Claim.SUBMITTED))
            or _one_of([each for each in stated if each.varies or each.was_returned])
            or _one_of(self._right_or_mentioned(part))
        )

    def _free(self, part: int, taken: _Choice, candidates: Iterable[Evidence]) -> list[Evidence]:
        """Leaves out what belongs to the other part, whose answer is `taken`."""
        free = [
            each
            for each in self._open_to(part, candidates)
            if each.part_by_answers != other_part(part)
        ]
        if not isinstance(taken, Evidence):
            return free
        differing = (each for each in free if each.disagrees_with(taken))
        return [each for each in differing if not each.shares_a_number_with(taken)]

    def by_a_mistake(self, part: int, taken: _Choice) -> _Choice:
        # Twice part 1 is a known mistake, but beside another answer it is just the loop's length.
        free = self._free(part, taken, self.live if taken or self.live else self.all)
        choice = _one_of([each for each in free if each.part_by_mistakes == part])
        if part == 1 or not isinstance(choice, Evidence):
            return choice
        # Some mistakes give what is also a step on the way, such as the area for Pick's theorem.
        later = (each for each in free if each.comes_after(choice) and _is_bare(each))
        rivals = [each for each in later if each.disagrees_with(choice)]
        return _doubt_about([choice, *rivals]) if rivals else choice

    def _after_part_1(self, first: Evidence) -> _Choice:
        later = [each for each in self._free(2, first, self.live) if each.comes_after(first)]
        suspects = [each for each in later if each.changes_with_part_2_alone]
        return _one_of([each for each in suspects if each.follows(2)]) or _doubt_about(suspects)

    def _before_part_2(self, second: Evidence) -> _Choice:
        """Much that is printed on the way follows part 1, such as a count for each row.

        So it must be no item in such a list, and it must look like part 2's answer.
        """
        earlier = [each for each in self._free(1, second, self.live) if second.comes_after(each)]
        suspects = [each for each in earlier if each.follows(1) and not each.place.is_in_a_list]
        alike = [each for each in suspects if each.place.context == second.place.context]
        return _one_of(alike) or _doubt_about(suspects)

    def beside(self, part: int, taken: _Choice) -> _Choice:
        """Looks for this part's answer next to the other's."""
        if not isinstance(taken, Evidence):
            return None
        return self._after_part_1(taken) if part == 2 else self._before_part_2(taken)

    def as_a_stub(self, part: int, taken: _Choice) -> _Choice:
        """A constant such as "Part 2: 0" is the answer, unless it may be just the example's."""
        constants = self._labelled(part, Claim.STATED)
        others = self._free(part, taken, self.live)
        return _doubt_about(constants + others) if constants and others else _one_of(constants)

    def _mislabelled(self, part: int) -> list[Evidence]:
        return [e for e in self.live if e.part_by_answers == part and e.label == other_part(part)]

    def by_the_users_word(self, part: int, taken: _Choice) -> _Choice:
        """The user says that the program answers this part, so only the place is in question."""
        if doubt := _doubt_about(self._mislabelled(part)):
            return doubt
        live = [each for each in self.live if each.place.is_of_finished_runs]
        results = self._free(part, taken, filter(_stands_out, live))
        choice = _one_of([each for each in results if each.is_often_right_for(part)])
        choice = choice or _one_of([each for each in results if each.follows(part)])
        if choice or self._labelled(part, Claim.STATED):  # even a constant with a label is better
            return choice
        brief = list(filter(_is_brief, results))
        return _one_of(brief) or self._as_a_last_resort(part, taken, live)

    def _as_a_last_resort(self, part: int, taken: _Choice, live: Sequence[Evidence]) -> _Choice:
        """The program may print a bare constant, or nothing but the other part's answer."""
        constants = self._free(part, taken, filter(_is_bare, self.all))
        of_the_other_part = [
            each
            for each in self._open_to(part, live)
            # A run that crashes may have been on its way to this part's answer.
            if each.part_by_answers and all(sample.outcome.finished for sample in each.numbers)
        ]
        return _one_of(constants) or _one_of(of_the_other_part)

    def doubt_about(self, parts: Sequence[int]) -> Doubt | None:
        """This is for when nothing is chosen. It leaves out what answers only another part."""
        possible = [each for each in self.live if each.part_by_answers in (None, *parts)]
        doubt = _doubt_about(possible)
        return doubt and doubt._replace(is_about_one_part=len(parts) == 1)


def _has_a_stale_label(choices: dict[int, _Choice], part: int) -> bool:
    """A copy of part 1's program often answers part 2, and still prints "Part 1"."""
    choice = choices[part]
    if not isinstance(choice, Evidence) or choice.was_returned or choices[other_part(part)]:
        return False
    return choice.part_by_answers == other_part(part)


def _choices_for(parts: Sequence[int], chooser: _Chooser) -> dict[int, _Choice]:
    """Both parts are always weighed, since one part's answer is not the other's."""
    choices = {part: chooser.by_its_own_evidence(part) for part in (1, 2)}
    stages = [
        (chooser.by_a_mistake, (1, 2)),
        (chooser.by_the_users_word if len(parts) == 1 else chooser.beside, parts),
        (chooser.as_a_stub, parts),
    ]
    for weigh, weighed_parts in stages:
        for part in weighed_parts:
            choices[part] = choices[part] or weigh(part, choices[other_part(part)])
    if len(parts) > 1 and any(_has_a_stale_label(choices, part) for part in parts):
        return {}
    return {part: choices[part] for part in parts}


def find_answers(samples: Sequence[Sample], parts: Sequence[int]) -> dict[int, Place | Doubt]:
    """Returns an item for each of these parts that the solver answers, or may answer."""
    chooser = _Chooser(samples)
    found: dict[int, Place | Doubt] = {}
    for part, choice in _choices_for(parts, chooser).items():
        if choice:
            found[part] = choice.place if isinstance(choice, Evidence) else choice
    if not found and (doubt := chooser.doubt_about(parts)):
        found[parts[0]] = doubt
    return found


def find_given_answer(samples: Sequence[Sample], part: int, answer: int) -> Place | None:
    """Finds the place that has `answer` in the first sample, whatever the labels say."""
    places = places_in([sample.outcome for sample in samples])
    candidates = (Evidence(place, samples) for place in places)
    matching = [each for each in candidates if each.values.get(samples[0]) == answer]

    def likelihood(candidate: Evidence) -> tuple[object, ...]:
        is_stated = candidate.label == part and candidate.claim >= Claim.STATED
        return is_stated and candidate.varies, candidate.follows(part), _preference(candidate)

    return max(matching, key=likelihood).place if matching else None
