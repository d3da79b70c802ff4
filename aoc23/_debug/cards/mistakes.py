"""The catalogue for day 7. In each list the likeliest mistakes come first."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import pairwise, product
from typing import Any

from aoc23._cards import HandType, hand_type
from aoc23._debug.cards.model import (
    CLASSES,
    JOKER_ORDER,
    PLAIN_ORDER,
    Game,
    Hand,
    TieRule,
    TypeRule,
    as_in_poker,
    groups_of,
    type_of,
    winnings,
)
from aoc23._debug.mistake import Entry, Mistake, replays_of


def _exchanged(cards: str) -> TieRule:
    return lambda hand: hand.values(hand.cards.translate(str.maketrans(cards, cards[::-1])))


def _left_out(card: str) -> TieRule:
    return lambda hand: hand.values(order=hand.order.replace(card, ""))


def _first(cards: int) -> TieRule:
    return lambda hand: hand.values()[:cards]


def _in_base(base: int) -> TieRule:
    return lambda hand: reduce(lambda key, value: key * base + value, hand.values())


def _joined_digits(hand: Hand) -> str:
    return "".join(str(value + (1 if hand.order == JOKER_ORDER else 2)) for value in hand.values())


TIES: list[Entry[Hand, Any]] = [
    Entry(
        "joker not weakest",
        "Between hands of one type, J still counts as a jack. In part 2 it is below 2.",
        partial(Hand.values, order=PLAIN_ORDER),
        part=2,
    ),
    Entry(
        "ties after substitution",
        "Ties are broken on the cards that the jokers stand for. Keep the hand as it was written, "
        "and use the substitute only to find the type.",
        lambda hand: hand.values(hand.plays_as),
        part=2,
    ),
    Entry(
        "joker rule in part 1",
        "J is taken as the weakest card. In part 1 it is a jack, between T and Q.",
        partial(Hand.values, order=JOKER_ORDER),
        part=1,
    ),
    Entry(
        "ties as in poker",
        "Ties are broken on the largest group first. Compare card by card from the left instead.",
        lambda hand: as_in_poker(hand.cards, hand.order),
        lambda hand: as_in_poker(hand.plays_as, hand.order),
    ),
    Entry(
        "cards sorted",
        "The cards are sorted before ties are broken. Look for an in-place sort used for the type.",
        lambda hand: sorted(hand.values(), reverse=True),
        lambda hand: sorted(hand.values()),
    ),
    Entry(
        "ASCII order",
        "Cards are compared as characters, which gives A < J < K < Q < T. Map them to values.",
        lambda hand: hand.cards,
        lambda hand: hand.cards.replace("J", "1") if hand.jokers else hand.cards,
    ),
    Entry(
        "too few cards compared",
        "The comparison stops before the fifth card. Check the bounds of its loop.",
        *map(_first, [4, 3, 2, 1, 0]),
    ),
    Entry(
        "digits of the key overlap",
        "The cards are packed into one key with too little room for 13 values each, so a later "
        "card can outweigh an earlier one. Use a base of at least 13, or compare lists.",
        *map(_in_base, [10, 12, 8, 1]),
        _joined_digits,
        lambda hand: int(_joined_digits(hand)),
    ),
    Entry(
        "joker equals 2",
        "J has the same value as 2 when ties are broken. It must be lower.",
        lambda hand: hand.values(hand.cards.replace("J", "2")),
        part=2,
    ),
    Entry(
        "cards out of order",
        "A card is in the wrong place in the table of values. From weak to strong they are "
        f"{PLAIN_ORDER} in part 1 and {JOKER_ORDER} in part 2.",
        *map(_exchanged, ["QK", "9T", "TJ", "JQ", "KA"]),
        *map(_left_out, "AKQT9876543"),
    ),
    Entry(
        "ties the wrong way round",
        "Hands of one type are in reverse, or are compared from the right. Check the sign of the "
        "comparison and the direction of its loop.",
        lambda hand: [-value for value in hand.values()],
        lambda hand: hand.values()[::-1],
    ),
]


def _retyped(changes: dict[int, int]) -> TypeRule:
    return lambda hand: changes.get(hand.type, hand.type)


def _joined_to_largest(groups: tuple[int, ...], jokers: int, times: int = 1) -> list[int]:
    return [size + jokers * (i < times) for i, size in enumerate(groups or [0])]


def _as_copies_of(card: str, hand: Hand) -> int:
    return type_of(*groups_of(hand.cards.replace("J", card)))


TYPES: list[Entry[Hand, float]] = [
    Entry(
        "JJJJJ lowest",
        "JJJJJ has no other card to copy and falls through to the lowest type. "
        "It is five of a kind.",
        lambda hand: 1 if hand.jokers == 5 else hand.type,
        part=2,
    ),
    Entry(
        "JJJJJ highest",
        "JJJJJ comes out on top, perhaps by being rewritten as AAAAA. "
        "It is the weakest five of a kind.",
        lambda hand: 8 if hand.jokers == 5 else hand.type,
        part=2,
    ),
    Entry(
        "jokers left in the counts",
        "J still counts as a group of its own, or is picked as the commonest card. Take the "
        "jokers out first, and then add them to the largest group that is left.",
        lambda hand: type_of(*_joined_to_largest(groups_of(hand.cards), hand.jokers)),
        lambda hand: type_of(*_joined_to_largest(hand.groups, hand.jokers), hand.jokers),
        lambda hand: _as_copies_of(max(hand.cards, key=hand.cards.count), hand),
        lambda hand: _as_copies_of(max(hand.cards[::-1], key=hand.cards.count), hand),
        lambda hand: _as_copies_of(hand.order[as_in_poker(hand.cards, hand.order)[0][1]], hand),
        part=2,
    ),
    Entry(
        "jokers spent twice",
        "The same jokers complete two groups, so that 2234J passes for a full house. "
        "Add them to the largest group only.",
        lambda hand: type_of(*_joined_to_largest(hand.groups, hand.jokers, times=2)),
        part=2,
    ),
    Entry(
        "jokers not wild",
        "Jokers do not improve the type. Add their number to the largest group of other cards.",
        lambda hand: type_of(*groups_of(hand.cards)),
        lambda hand: type_of(*hand.groups),
        part=2,
    ),
    Entry(
        "one step for each joker",
        "Each joker raises the type by one step, but one pair and a joker skip two pair, and "
        "three of a kind and a joker skip the full house.",
        lambda hand: min(7, type_of(*hand.groups) + hand.jokers),
        lambda hand: min(7, type_of(*groups_of(hand.cards)) + hand.jokers),
        part=2,
    ),
    Entry(
        "jokers copy the wrong card",
        "Jokers copy the strongest, the weakest or the first other card. They do best as the "
        "commonest one.",
        lambda hand: _as_copies_of(
            min(hand.cards.replace("J", "") or "A", key=hand.order.find), hand
        ),
        lambda hand: _as_copies_of(max(hand.cards, key=hand.order.find), hand),
        lambda hand: _as_copies_of(hand.cards.lstrip("J")[:1] or "A", hand),
        part=2,
    ),
    Entry(
        "only one joker played",
        "Only the first J of a hand is replaced. All of them play.",
        lambda hand: type_of(*_joined_to_largest(hand.groups, hand.jokers > 0), hand.jokers - 1),
        part=2,
    ),
    Entry(
        "jokers in part 1",
        "J is wild when the type is found. In part 1 it is an ordinary card.",
        lambda hand: max(_as_copies_of(card, hand) for card in hand.cards),
        part=1,
    ),
    Entry(
        "J left out in part 1",
        "J is not counted when the type is found. In part 1 it is an ordinary card.",
        lambda hand: type_of(*groups_of(hand.cards.replace("J", ""))),
        part=1,
    ),
    Entry(
        "type from the largest group alone",
        "Two pair passes for one pair, and a full house for three of a kind. "
        "Look at the second group too.",
        _retyped({3: 2, 5: 4}),
    ),
    Entry(
        "type from the number of different cards",
        "That number cannot tell two pair from three of a kind, or a full house from four of a "
        "kind. Look at the sizes of the groups.",
        _retyped({3: 4, 5: 6}),
    ),
    *(
        Entry(
            f"{weak} merged with {strong}",
            f"Both count as one type. Check the test that should put {strong} above {weak}.",
            _retyped({weak: strong}),
        )
        for weak, strong in pairwise(HandType)
    ),
    *(
        Entry(
            f"{weak} swapped with {strong}",
            f"Check the order of your types: {strong} beats {weak}.",
            _retyped({weak: strong, strong: weak}),
        )
        for weak, strong in pairwise(HandType)
    ),
]


def _misfiled(example: str, wrong: HandType) -> Entry[Hand, float]:
    groups = groups_of(example.replace("J", ""))
    return Entry(
        f"hands like {example} taken for {wrong}",
        f"Their type is {hand_type(example, jokers=True)}. Check the case that handles them.",
        lambda hand: wrong if hand.groups == groups else hand.type,
        part=2 if "J" in example else None,
    )


# With each class of hand in each wrong type, which `check` reads off for itself.
ALL_TYPES = TYPES + [
    _misfiled(example, wrong)
    for example in CLASSES
    for wrong in HandType
    if wrong != hand_type(example, jokers=True)
]

SUMS: list[Entry[Game, int]] = [
    Entry(
        "the other part's answer",
        "This is right for the other part. Check which rules run, and which result is given.",
        lambda game: game.other_part,
    ),
    Entry(
        "ranks from 0",
        "The weakest hand has rank 1. Add 1 to the index.",
        lambda game: game.right - sum(game.bids),
    ),
    Entry(
        "ranks reversed",
        "The strongest hand was given rank 1. Sort from weak to strong.",
        lambda game: winnings(game.bids[i] for i in reversed(game.ranked())),
    ),
    Entry(
        "a lost line",
        "The first or last hand is never read or never summed. Check how the text is split into "
        "lines, and the bounds of your loops.",
        lambda game: game.total_without(lambda i: i == len(game.hands) - 1),
        lambda game: game.total_without(lambda i: i == 0),
        lambda game: winnings(game.bids[i] for i in game.ranked()[:-1]),
    ),
    Entry(
        "JJJJJ dropped",
        "JJJJJ matches none of your cases and is left out. It is five of a kind.",
        lambda game: game.total_without(lambda i: game.hands[i].cards == "JJJJJ"),
    ),
    Entry(
        "a clipped bid",
        "A bid loses a digit: 1000 has four, and a last line may have no newline to strip.",
        lambda game: game.total_with_bids([int(str(bid)[:3]) for bid in game.bids]),
        lambda game: game.total_with_bids([*game.bids[:-1], game.bids[-1] // 10]),
        lambda game: game.total_with_bids([bid // 10 for bid in game.bids]),
    ),
    Entry(
        "bids not sorted",
        "The bids are summed in the order of the input. Sort them along with their hands.",
        lambda game: winnings(game.bids),
    ),
]


_LIKELIEST_TIES = 6  # only these are tried in pairs
_MOST_HANDS_FOR_PAIRS = 5000  # beyond it, trying mistakes in pairs would take too long


def singles(
    part: int, of_types: list[Entry[Hand, float]] = TYPES
) -> list[tuple[Mistake, Callable[[Game], int]]]:
    return [
        *replays_of(SUMS, part),
        *((mistake, partial(Game.total, ties=rule)) for mistake, rule in replays_of(TIES, part)),
        *(
            (mistake, partial(Game.total, types=rule))
            for mistake, rule in replays_of(of_types, part)
        ),
    ]


def pairs(part: int) -> Iterator[tuple[Mistake, Callable[[Game], int]]]:
    """A wrong tie and a wrong type at once. A wider search would take over a second."""
    for (tie, ties), (kind, types) in product(
        replays_of(TIES[:_LIKELIEST_TIES], part), replays_of(ALL_TYPES, part)
    ):
        both = f"First: {tie.explanation} Second: {kind.explanation}"
        yield (
            Mistake(f"{tie.name}, and {kind.name}", both),
            partial(Game.total, types=types, ties=ties),
        )


def explaining(text: str, part: int, answer: int) -> list[Mistake]:
    """The single mistakes that give this wrong answer, or failing those the pairs."""
    game = Game(text, part)
    found = [mistake for mistake, replay in singles(part, ALL_TYPES) if replay(game) == answer]
    if not found and len(game.hands) <= _MOST_HANDS_FOR_PAIRS:
        found = [mistake for mistake, replay in pairs(part) if replay(game) == answer]
    return list(dict.fromkeys(found))
