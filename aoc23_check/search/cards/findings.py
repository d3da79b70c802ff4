"""Makes findings of the rules that were read off a solver, each with a run that shows it."""

from collections.abc import Iterator, Sequence
from functools import partial

from aoc23 import HandType, hand_strength
from aoc23_check.answers.trial import Run, Trial
from aoc23_check.search.cards import faults
from aoc23_check.search.cards.faults import HandFacts, Misplacement, Placing, Tie
from aoc23_check.search.cards.infer_rules import (
    EASY_HANDS,
    RankReader,
    run_hands,
    run_lines,
    smallest_failure,
    ties_to_try,
)
from aoc23_check.search.cards.inputs import FULL_SIZE, LADDER, at_full_size, variants_of
from aoc23_check.search.cards.model import (
    PLAIN_CLASSES,
    class_of,
    lines_of,
    type_in,
    without_classes,
)
from aoc23_check.search.faults import Unexplained
from aoc23_check.search.finding import Finding, run_on_changed_own_input


def of_the_sum(reader: RankReader) -> Iterator[Finding]:
    run = run_hands(reader.trial, EASY_HANDS)
    if reader.is_reversed:
        yield Finding(faults.RanksReversed(), run)
    elif reader.lowest_rank is None:
        yield Finding(faults.RanksCountDown(FULL_SIZE), run, is_assumption=True)
    elif reader.lowest_rank != 1:
        yield Finding(faults.WrongLowestRank(reader.lowest_rank), run)


def is_fair_twin(finding: Finding, twin: Run, trial: Trial) -> bool:
    """Under a wrong rule, many inputs pass by luck. So such a twin must be made on purpose."""
    if not isinstance(finding.fault, Unexplained):
        return twin is finding.twin
    ours, theirs = (
        sorted(type_in(trial.part, cards) for cards, _ in lines_of(run.text))
        for run in (finding.run, twin)
    )
    return ours == theirs


def _similar_ties(tie: Tie, part: int) -> Iterator[Sequence[str]]:
    """Yields the same hands with one card exchanged throughout, and then other ties."""
    for old in dict.fromkeys(tie.weaker[:2]):
        for new in [card for card in "3Q" if card not in tie.weaker + tie.stronger]:
            yield tie.weaker.replace(old, new), tie.stronger.replace(old, new)
    yield from ties_to_try(part)


def _of_ties(reader: RankReader, ties: Sequence[Tie], run: Run) -> Finding:
    """The twin has two hands of the same type, which the solver gets right in both orders."""
    trial = reader.trial
    for hands in _similar_ties(ties[0], trial.part):
        is_of_that_type = all(type_in(trial.part, hand) == ties[0].type for hand in hands)
        if is_of_that_type and not smallest_failure(trial, hands):
            twin = run_hands(trial, hands)
            return Finding(faults.WrongTies(ties), run, twin if twin.passed else None)
    return Finding(faults.WrongTies(ties), run)


def of_ties(reader: RankReader, ties: Sequence[Tie]) -> Iterator[Finding]:
    if ties and (run := smallest_failure(reader.trial, [ties[0].weaker, ties[0].stronger])):
        yield _of_ties(reader, ties, run)


def _alike_in_own_input(trial: Trial, hand: str) -> list[str]:
    lines = lines_of(trial.own_run.text if trial.own_run else "")
    return [cards for cards, _ in lines if class_of(cards) == class_of(hand)]


def _twin_with_variant(reader: RankReader, run: Run, hand: str) -> tuple[str, Run] | None:
    """Returns a hand of the same type that passes in the place of this one, and that run."""
    trial = reader.trial
    for other in variants_of(hand):
        if other not in run.text and type_in(trial.part, other) == type_in(trial.part, hand):
            twin = run_lines(trial, lines_of(run.text.replace(hand, other)))
            if twin.passed and not reader.misplacement_of(other):
                return other, twin
    return None


def _about_hands(
    reader: RankReader, run: Run, hands: Sequence[str], misplacements: Sequence[Misplacement]
) -> Finding:
    """The first hand is at fault in this run. With no misplacements, it fails by itself."""
    trial = reader.trial
    hand = hands[0]
    variant, twin = _twin_with_variant(reader, run, hand) or (None, None)
    alike = own_without = None
    if trial.own_run and ("J" in hand or not twin):  # or else the fault is about some card
        alike = _alike_in_own_input(trial, hand)
        own_without = run_on_changed_own_input(trial, without_classes(trial.own_run.text, hands))
    facts = HandFacts(hand, variant, alike)
    fault = faults.WrongTypes(misplacements, facts) if misplacements else faults.FailsOnHand(facts)
    return Finding(fault, run, twin, own_without_it=own_without)


def _merged_types(reader: RankReader, misplacement: Misplacement) -> list[HandType]:
    """Returns the two types, the weaker first, if the solver ranks them as one."""
    types = sorted([misplacement.type, misplacement.other_type])
    is_merged = misplacement.placing is Placing.AMONG and reader.ranks_as_one(*types)
    return types if is_merged else []


def of_types(reader: RankReader, misplacements: Sequence[Misplacement]) -> Iterator[Finding]:
    """Types that rank as one make a finding, and all other misplaced hands make one more."""
    trial = reader.trial
    merged = [types for each in misplacements if (types := _merged_types(reader, each))]
    if merged:
        weaker, stronger = merged[0]
        if run := smallest_failure(trial, [PLAIN_CLASSES[stronger], *LADDER[weaker][::-1]]):
            yield Finding(faults.MergedTypes(weaker, stronger, has_jokers=trial.part == 2), run)
    others = [each for each in misplacements if sorted([each.type, each.other_type]) not in merged]
    # The commonest in the user's input comes first.
    others.sort(key=lambda each: len(_alike_in_own_input(trial, each.hand)), reverse=True)
    if others and (run := smallest_failure(trial, [others[0].hand, *others[0].other_hands[::-1]])):
        yield _about_hands(reader, run, [each.hand for each in others], others)


def _of_one_hand(reader: RankReader, run: Run, hand: str) -> Finding | None:
    """Returns None if an easy hand fails by itself too, as nothing is then special about this."""
    with_bid_1 = run_hands(reader.trial, [hand])
    if with_bid_1.passed:
        return Finding(faults.FailsOnBid(), run, with_bid_1)
    if run_hands(reader.trial, EASY_HANDS[:1]).failed:
        return None
    return _about_hands(reader, run, [hand], [])


def of_a_failure(reader: RankReader, run: Run) -> Finding:
    """Says what can be said of a shrunk failure that no wrong rule explains."""
    trial = reader.trial
    hands = [cards for cards, _ in lines_of(run.text)]
    if len(hands) == 1 and (finding := _of_one_hand(reader, run, hands[0])):
        return finding
    large = trial.run(at_full_size(run.text))
    if large.quality > run.quality:
        return Finding(faults.NeedsManyHands(FULL_SIZE), run, large, is_assumption=True)
    hands.sort(key=partial(hand_strength, jokers=trial.part == 2))
    tie = reader.wrong_tie(*hands) if len(hands) == 2 else None
    return _of_ties(reader, [tie], run) if tie else Finding(Unexplained(), run)
