"""Says how the rules that were read off a solver differ from the puzzle's: once for each step."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from aoc23._cards import CamelCards
from aoc23._debug.cards import infer_rules
from aoc23._debug.cards.infer_rules import (
    EASY,
    Misplaced,
    Order,
    Sum,
    WrongTie,
    failing_order,
    run_hands,
)
from aoc23._debug.cards.inputs import FULL_SIZE, LADDER, recast
from aoc23._debug.cards.model import class_of, lines_of, text_of, type_in
from aoc23._debug.finding import Finding
from aoc23._debug.running.trial import Run, Trial
from aoc23._text import count_of, either

_MOST_ROWS = 6
_OTHER_CARDS = {
    (2,): "a pair",
    (2, 2): "two pairs",
    (3,): "three alike",
    (3, 2): "a full house",
    (4,): "four alike",
    (5,): "five alike",
}


def of_sum(rule: Sum) -> Iterator[Finding]:
    run = run_hands(rule.trial, EASY)
    if rule.is_reversed:
        yield Finding(run, "It gives the strongest of these hands the lowest rank.")
    elif rule.lowest_rank is None:
        words = (
            f"It gives the strongest of these three hands rank {FULL_SIZE:,}, as in a real input."
        )
        yield Finding(run, words, is_assumption=True)
    elif rule.lowest_rank != 1:
        yield Finding(run, f"It gives the weakest of these hands rank {rule.lowest_rank}.")


def own_without(trial: Trial, hands: Sequence[str]) -> str | None:
    """The user's input without any hand of these classes."""
    classes = set(map(class_of, hands))
    return trial.own and text_of(
        x for x in lines_of(trial.own.text) if class_of(x[0]) not in classes
    )


def _own_count(trial: Trial, hand: str) -> int:
    return (
        sum(class_of(cards) == class_of(hand) for cards, _ in lines_of(trial.own.text))
        if trial.own
        else 0
    )


def own_hands_like(trial: Trial, hand: str) -> str:
    """A sentence, if there is an input to say it of."""
    if not trial.own:
        return ""
    groups = tuple(size for size in class_of(hand) if size > 1)
    others = "" if hand == "JJJJJ" else f" and {_OTHER_CARDS.get(groups, 'no pair')}"
    return f"Your input has {count_of(_own_count(trial, hand), 'hand')} with {hand.count('J') or 'no'} J{others}."


def _variants(hand: str, part: int) -> Iterator[tuple[str, str]]:
    """Hands of the same type. None begins with another card, as that could win a tie."""
    for first, second in combinations(range(1, 5), 2):
        cards = list(hand)
        cards[first], cards[second] = cards[second], cards[first]
        yield "".join(cards), "which has the same cards in another order"
    for other in recast(hand):
        if class_of(other) == class_of(hand):
            yield other, "which has the same groups of other cards"
    if part == 2:
        yield (
            CamelCards(f"{hand} 1").ranking(jokers=True)[0].plays_as,
            "with J replaced by what it plays as",
        )
    else:
        unused = next(card for card in "TQ9432" if card not in hand)
        yield hand.replace("J", unused), "with another card for J"


def twin_of(rule: Sum, run: Run, hand: str) -> tuple[Run | None, str]:
    """The same input with a variant of this hand, and a sentence about it."""
    for other, words in _variants(hand, rule.trial.part):
        if other not in run.text:
            twin = rule.trial.run(run.text.replace(hand, other))
            if twin.passed and not infer_rules.misplacement(rule, other):
                return twin, f"It is right on {other}, {words}."
    return None, ""


def of_types(rule: Sum, misplaced: Sequence[Misplaced]) -> Finding:
    """The class that the user has most of is the example."""
    trial = rule.trial
    lead, *others = sorted(misplaced, key=lambda each: -_own_count(trial, each.hand))
    low, high = LADDER[lead.other_type]
    run = failing_order(trial, [lead.hand, high]) or failing_order(trial, [lead.hand, low])
    run = run or run_hands(trial, [low, lead.hand, high])
    twin, mended = twin_of(rule, run, lead.hand)
    claim = f"It ranks {lead.hand} {lead.place}, but that hand is {type_in(trial.part, lead.hand)}."
    table = [
        f"It also ranks {each.hand} ({type_in(trial.part, each.hand)}) {each.place}."
        for each in others[:_MOST_ROWS]
    ]
    if others[_MOST_ROWS:]:
        table.append(
            f"It misplaces {count_of(len(others) - _MOST_ROWS, 'more hand')} of those tried."
        )
    return Finding(
        run,
        " ".join(filter(None, [claim, mended, own_hands_like(trial, lead.hand)])),
        twin,
        table=table,
        own_without_it=own_without(trial, [each.hand for each in misplaced]),
    )


def tie_in_words(tie: WrongTie, part: int) -> str:
    weak, strong, order = tie
    at = next(at for at in range(5) if weak[at] != strong[at])
    does = (
        f"cannot tell {weak} from {strong}"
        if order is Order.LEVEL
        else f"ranks {weak} above {strong}"
    )
    return (
        f"It {does}. Both are {type_in(part, weak)}, so the first card that differs decides: "
        f"at card {at + 1}, {strong[at]} beats {weak[at]}."
    )


def _wrong_tie(rule: Sum) -> tuple[WrongTie, str] | None:
    """Later questions mean little to a solver that gets an earlier one wrong."""
    if ties := infer_rules.wrong_plain_ties(rule):
        return ties[0], ""
    if ties := infer_rules.ties_won_by_groups(rule):
        types = either([str(type_in(1, tie.weak)) for tie in ties])
        return ties[len(ties) > 1], (
            f"It let the better matched cards win, as in poker, when both hands were {types}. "
            "It was right once the weaker hand's were the worse ones."
        )
    if ties := infer_rules.wrong_card_ties(rule):
        slips = [f"{tie.strong[0]} above {tie.weak[0]}" for tie in ties[1:]]
        return ties[0], f"Nor does it put {either(slips)}." if slips else ""
    return None


def of_ties(rule: Sum) -> Iterator[Finding]:
    if found := _wrong_tie(rule):
        tie, more = found
        run = failing_order(rule.trial, [tie.weak, tie.strong])
        if run and (tie.order is Order.LEVEL or not rule.is_reversed):
            yield Finding(run, tie_in_words(tie, rule.trial.part)).adding(more)
