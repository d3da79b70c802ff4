"""Says how the rules that were read off a solver differ from the puzzle's: once for each step."""

from collections import Counter
from collections.abc import Iterator, Sequence

from aoc23._debug.cards.infer_rules import (
    EASY,
    Slip,
    Sum,
    run_hands,
    slip_in_type,
    smallest_failure,
)
from aoc23._debug.cards.inputs import FULL_SIZE, variants_of
from aoc23._debug.cards.model import class_of, lines_of, type_in, type_of, without_classes
from aoc23._debug.finding import Finding
from aoc23._debug.running.trial import Run, Trial
from aoc23._text import count_of

_MOST_LISTED = 5
_OTHER_CARDS = [  # by their type
    "no pair",
    "a pair",
    "two pairs",
    "three alike",
    "a full house",
    "four alike",
    "five alike",
]


def of_sum(rule: Sum) -> Iterator[Finding]:
    run = run_hands(rule.trial, EASY)
    if rule.is_reversed:
        yield Finding(run, "It gives the strongest of these hands the lowest rank.")
    elif rule.lowest_rank is None:
        yield Finding(
            run, f"It gives the strongest of three hands rank {FULL_SIZE:,}.", is_assumption=True
        )
    elif rule.lowest_rank != 1:
        yield Finding(run, f"It gives the weakest of these hands rank {rule.lowest_rank}.")


def _own_classes(trial: Trial) -> Counter[tuple[int, ...]]:
    return Counter(class_of(cards) for cards, _ in lines_of(trial.own.text if trial.own else ""))


def _about_class(rule: Sum, run: Run, words: str, hands: Sequence[str]) -> Finding:
    """The first hand is at fault in this run. Its twin has another of the same type."""
    trial, hand, twin, own_without = rule.trial, hands[0], None, None
    for other in variants_of(hand):
        if other not in run.text and type_in(trial.part, other) == type_in(trial.part, hand):
            changed = trial.run(run.text.replace(hand, other))
            if changed.passed and not slip_in_type(rule, other):
                twin, words = changed, f"{words} It is right on {other}, of the same type."
                break
    if trial.own and ("J" in hand or not twin):  # or else it is about some card
        count = count_of(_own_classes(trial)[class_of(hand)], "hand")
        others = _OTHER_CARDS[type_of(*class_of(hand)) - 1]
        words += f" Your input has {count} with {hand.count('J') or 'no'} J, and {others} besides."
        own_without = without_classes(trial.own.text, hands)
    return Finding(run, words, twin, own_without_it=own_without)


def of_hand(rule: Sum, run: Run, hand: str) -> Finding:
    if (plain := run_hands(rule.trial, [hand])).passed:
        return Finding(run, "It fails here, and is right once the bid is 1.", plain)
    if run_hands(rule.trial, EASY[:1]).failed:
        return Finding(run)
    return _about_class(rule, run, f"It fails on {hand} alone.", [hand])


def of_slips(rule: Sum, slips: Sequence[Slip]) -> Iterator[Finding]:
    """One finding for them all. Of wrong types, the commonest in the user's input comes first."""
    if slips and not slips[0].rule:
        counts = _own_classes(rule.trial)
        slips = sorted(slips, key=lambda slip: -counts[class_of(slip.hands[0])])
    if not slips or not (run := smallest_failure(rule.trial, slips[0].hands)):
        return
    lead, *others = slips
    if lead.rule:
        finding = Finding(run, f"It {lead.words} {lead.rule}")
    else:
        finding = _about_class(rule, run, f"It {lead.words}", [slip.hands[0] for slip in slips])
    for slip in others[:_MOST_LISTED]:
        finding = finding.adding(f"  It also {slip.words}")
    yield finding.adding("  And so on.") if others[_MOST_LISTED:] else finding
