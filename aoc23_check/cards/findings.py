"""Reads the one rule that a small failure is about, and makes a finding of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from operator import ne

from aoc23 import HandType, hand_strength
from aoc23._lent import count_of
from aoc23_check.cards import infer_rules as rules
from aoc23_check.cards.infer_rules import Misplacement, failure_among, run_hands
from aoc23_check.cards.inputs import FULL_SIZE, LADDER, at_full_size, variants_of
from aoc23_check.cards.model import CLASSES, PLAIN_CLASSES, class_of, lines_of, text_of, type_in
from aoc23_check.finding import Finding
from aoc23_check.phrases import success_of
from aoc23_check.reading.run import Run
from aoc23_check.trial import Trial

MOST_RANKS_READ = 3  # hands; each takes one digit of the total
_OTHER_CARDS = {
    (): "no pair",
    (2,): "one pair",
    (2, 2): "two pairs",
    (3,): "three cards alike",
    (3, 2): "a full house",
    (4,): "four cards alike",
    (5,): "five cards alike",
}


def with_a_twin(trial: Trial, finding: Finding) -> Finding:
    """Under a wrong rule many inputs pass by luck, so a rule's twin must be made on purpose."""

    def types_in(run: Run) -> list[HandType]:
        return sorted(type_in(trial.part, cards) for cards, _ in lines_of(run.text))

    if finding.explanation:
        return finding
    alike = (run for run in trial.runs if run.passed and types_in(run) == types_in(finding.run))
    nearest = min(alike, key=lambda run: sum(map(ne, run.text, finding.run.text)), default=None)
    return replace(finding, twin=nearest)


def _of_too_few_hands(trial: Trial, run: Run) -> Finding | None:
    large = trial.run(at_full_size(run.text))
    if large.quality <= run.quality:
        return None
    words = (
        f"Your program fails on a short input, and {success_of(large)} once that is padded to "
        f"{FULL_SIZE:,} hands."
    )
    return Finding(run, large, [words], is_assumption=True)


def of_the_easiest_input(trial: Trial) -> Finding | None:
    """Looks for a fault that spoils every small input."""
    easiest = trial.run(trial.probes[0])
    if not easiest.failed:
        return None
    return rules.wrong_sum(trial) or _of_too_few_hands(trial, easiest)


def _similar_ties(weaker: str, stronger: str) -> Iterator[Sequence[str]]:
    """Yields the same hands with one card exchanged throughout, and then other ties."""
    for old in dict.fromkeys(weaker[:2]):
        for new in [card for card in "3Q" if card not in weaker + stronger]:
            yield weaker.replace(old, new), stronger.replace(old, new)
    yield from rules.TIES


def _of_a_tie(trial: Trial, weaker: str, stronger: str) -> Finding | None:
    """The twin has two hands of the same type, which the solver gets right in both orders."""
    words = rules.wrong_tie(trial, weaker, stronger)
    if not words or not (run := failure_among(trial, [weaker, stronger])):
        return None
    kind = type_in(trial.part, weaker)
    for hands in _similar_ties(weaker, stronger):
        is_of_that_type = all(type_in(trial.part, hand) == kind for hand in hands)
        if is_of_that_type and not failure_among(trial, hands):
            twin = run_hands(trial, hands)
            return Finding(run, twin if twin.passed else None, words)
    return Finding(run, explanation=words)


def _of_a_pointed_tie(trial: Trial, weaker: str, stronger: str) -> Finding | None:
    """Tries ties that are like this one in a single way: in its type, or in its deciding cards."""
    kind = type_in(trial.part, weaker)
    ties = [
        *(tie for tie in rules.TIES if type_in(trial.part, tie[0]) == kind),
        rules.tie_between(*rules.deciding_cards(weaker, stronger)),
    ]
    # With the stronger hand first, a solver that takes the two for equal is wrong too.
    wrong = next((tie for tie in ties if run_hands(trial, tie[::-1]).failed), None)
    return _of_a_tie(trial, *wrong) if wrong else None


def _twin_with_variant(trial: Trial, run: Run, hand: str) -> tuple[str, Run] | None:
    """Returns a hand of the same type that passes in the place of this one, and that run."""
    for other in variants_of(hand):
        if other not in run.text and type_in(trial.part, other) == type_in(trial.part, hand):
            twin = rules.run_lines(trial, lines_of(run.text.replace(hand, other)))
            if twin.passed and not rules.among_other_types(trial, other):
                return other, twin
    return None


def _passes_without(trial: Trial, hands: Sequence[str]) -> bool:
    """This is worth a run only if the solver fails on the user's input as it is."""
    if not trial.own.failed:
        return False
    rest = text_of(line for line in lines_of(trial.own.text) if line[0] not in hands)
    return bool(rest) and trial.run(rest).passed


def _on_hands_like(hand: str, alike: Sequence[str]) -> str:
    if list(alike) == [hand]:
        return f"{hand} is in your input."
    others = _OTHER_CARDS[tuple(size for size in class_of(hand) if size > 1)]
    jokers = count_of(hand.count("J"), "J") if "J" in hand else "no J"
    return (
        f"Your input has {count_of(len(alike), 'hand')} like {hand}, "
        f"with {jokers} and {others} among the other cards."
    )


def _about_a_hand(trial: Trial, run: Run, hand: str, misplacement: Misplacement | None) -> Finding:
    """The hand is at fault in this run. With no misplacement, it fails by itself."""
    fault = misplacement.in_words() if misplacement else f"fails when the only hand is {hand}"
    words = [f"Your program {fault}."]
    variant, twin = _twin_with_variant(trial, run, hand) or (None, None)
    if variant:
        words.append(f"It is right about {variant}, which has the same type.")
    alike = []
    if trial.own_input and ("J" in hand or not twin):  # or else the fault is about some card
        own_hands = (cards for cards, _ in lines_of(trial.own.text))
        alike = [cards for cards in own_hands if class_of(cards) == class_of(hand)]
        words.append(_on_hands_like(hand, alike))
    when_avoided = "once such hands are left out" if _passes_without(trial, alike) else ""
    return Finding(run, twin, words, when_avoided=when_avoided)


def _of_a_type(trial: Trial, misplacements: Iterator[Misplacement | None]) -> Finding | None:
    """Makes a finding of the first misplaced hand, or of its type if that is at fault."""
    if not (misplacement := next(filter(None, misplacements), None)):
        return None
    weaker, stronger = sorted([misplacement.type, misplacement.other_type])
    if weaker != stronger and rules.ranks_as_one(trial, weaker, stronger):
        run = failure_among(trial, [PLAIN_CLASSES[stronger], *LADDER[weaker][::-1]])
        subject = "In hands without a J, your program" if trial.part == 2 else "Your program"
        words = [
            f"{subject} ranks {weaker} and {stronger} as one type.",
            f"Whatever the cards are, {stronger} should beat {weaker}.",
        ]
        return Finding(run, explanation=words) if run else None
    if not rules.is_sure(trial, misplacement):
        beside = map(partial(rules.among_other_types, trial), LADDER[misplacement.other_type])
        misplacement = next((each for each in beside if each and rules.is_sure(trial, each)), None)
    if not misplacement:
        return None
    run = failure_among(trial, [misplacement.hand, *LADDER[misplacement.other_type][::-1]])
    return _about_a_hand(trial, run, misplacement.hand, misplacement) if run else None


def _of_the_ranks(trial: Trial, hands: Sequence[str]) -> Finding | None:
    """The hands are in their right order. A type outweighs any tie, so types are read first."""
    likeliest_first = sorted(hands, key=lambda hand: "J" not in hand)
    # A hand whose first card is at an extreme may land just past the hands that it is put among.
    examples = [each for hand in hands for each in CLASSES if class_of(each) == class_of(hand)]
    suspects = [*likeliest_first, *(each for each in examples if "J" in each)]
    if finding := _of_a_type(trial, map(partial(rules.among_other_types, trial), suspects)):
        return finding
    if len(set(hands)) != 2 or len({type_in(trial.part, hand) for hand in hands}) != 1:
        return None
    return (
        _of_a_pointed_tie(trial, hands[0], hands[-1])
        or _of_a_type(trial, map(partial(rules.between_types, trial), likeliest_first))
        or _of_a_tie(trial, hands[0], hands[-1])
    )


def _of_one_hand(trial: Trial, run: Run, hand: str) -> Finding | None:
    """Returns None if an easy hand fails by itself too, as nothing is then special about this."""
    with_bid_1 = run_hands(trial, [hand])
    if with_bid_1.passed:
        words = (
            f'Your program fails on the line "{run.text.strip()}", and is right once the bid is 1.'
        )
        return Finding(run, with_bid_1, [words])
    if run_hands(trial, rules.EASY_HANDS[:1]).failed:
        return None
    return _about_a_hand(trial, run, hand, None)


def of_a_failure(trial: Trial, run: Run) -> Finding:
    """The run has been shrunk."""
    strength = partial(hand_strength, jokers=trial.part == 2)
    hands = sorted((cards for cards, _ in lines_of(run.text)), key=strength)
    finding = None
    if len(hands) == 1:
        finding = _of_one_hand(trial, run, hands[0])
    elif run.number and len(hands) <= MOST_RANKS_READ and rules.sums_rightly(trial):
        finding = _of_the_ranks(trial, hands)
    return finding or _of_too_few_hands(trial, run) or Finding(run)
