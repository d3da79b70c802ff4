"""The catalogue for day 7. In each list the likeliest mistakes come first."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import pairwise, product
from typing import Any

from aoc23 import HandType, hand_type
from aoc23_check.cards.model import (
    CLASSES,
    JOKER_ORDER,
    PLAIN_ORDER,
    Game,
    Hand,
    Rule,
    as_in_poker,
    class_of,
    groups_of,
    type_of,
    winnings,
)
from aoc23_check.mistake import Entry, Mistake, replays_of


def _exchanged(cards: str) -> Rule:
    return lambda hand: hand.values(hand.cards.translate(str.maketrans(cards, cards[::-1])))


def _left_out(card: str) -> Rule:
    return lambda hand: hand.values(order=hand.order.replace(card, ""))


def _first(cards: int) -> Rule:
    return lambda hand: hand.values()[:cards]


def _in_base(base: int) -> Rule:
    return lambda hand: reduce(lambda key, value: key * base + value, hand.values())


def _joined_digits(hand: Hand) -> str:
    return "".join(str(value + (1 if hand.order == JOKER_ORDER else 2)) for value in hand.values())


TIES: list[Entry[Hand, Any]] = [
    Entry(
        "joker not weakest",
        "still counts J as a jack when it breaks a tie",
        "If you have a table of card values, put J below 2 for part 2.",
        partial(Hand.values, order=PLAIN_ORDER),
        part=2,
    ),
    Entry(
        "ties after substitution",
        "breaks ties on the cards that the jokers stand for",
        "If you replace the jokers, use the result only to find the type, and break ties on "
        "the hand as it was written.",
        lambda hand: hand.values(hand.plays_as),
        part=2,
    ),
    Entry(
        "joker rule in part 1",
        "takes J for the weakest card in part 1",
        "If both parts share a table of card values, put J between T and Q for part 1.",
        partial(Hand.values, order=JOKER_ORDER),
        part=1,
    ),
    Entry(
        "ties as in poker",
        "breaks ties on the largest group of cards first, as in poker",
        "If you compare the groups, compare card by card from the left instead.",
        lambda hand: as_in_poker(hand.cards, hand.order),
        lambda hand: as_in_poker(hand.plays_as, hand.order),
    ),
    Entry(
        "cards sorted",
        "breaks ties as if the cards of each hand were sorted",
        "If you sort the cards to find the type, sort a copy.",
        lambda hand: sorted(hand.values(), reverse=True),
        lambda hand: sorted(hand.values()),
    ),
    Entry(
        "ASCII order",
        "compares cards as characters, which gives A < J < K < Q < T",
        "If you compare the hands as strings, map each card to its value first.",
        lambda hand: hand.cards,
        lambda hand: hand.cards.replace("J", "1") if hand.jokers else hand.cards,
    ),
    Entry(
        "too few cards compared",
        "does not look at all five cards when it breaks a tie",
        "If a loop compares the cards, check where it stops.",
        *map(_first, [4, 3, 2, 1, 0]),
    ),
    Entry(
        "digits of the key overlap",
        "lets a later card outweigh an earlier one in a tie",
        "If you pack the cards into one number or string, leave room for 13 values in each "
        "place, or compare lists instead.",
        *map(_in_base, [10, 12, 8, 1]),
        _joined_digits,
        lambda hand: int(_joined_digits(hand)),
    ),
    Entry(
        "joker equals 2",
        "gives J the same value as 2 when it breaks a tie",
        "If you have a table of card values, make J lower than 2.",
        lambda hand: hand.values(hand.cards.replace("J", "2")),
        part=2,
    ),
    Entry(
        "cards out of order",
        "gives one of the cards a wrong value",
        "If you have a table of card values, check it: from weak to strong the cards are "
        f"{PLAIN_ORDER} in part 1, and {JOKER_ORDER} in part 2.",
        *map(_exchanged, ["QK", "9T", "TJ", "JQ", "KA"]),
        *map(_left_out, "AKQT9876543"),
    ),
    Entry(
        "ties the wrong way round",
        "orders hands of one type backwards, or compares their cards from the right",
        "If you wrote the comparison yourself, check its sign and the direction of its loop.",
        lambda hand: [-value for value in hand.values()],
        lambda hand: hand.values()[::-1],
    ),
]


def _retyped(changes: dict[int, int]) -> Rule:
    return lambda hand: changes.get(hand.type, hand.type)


def _joined_to_largest(groups: tuple[int, ...], jokers: int, times: int = 1) -> list[int]:
    return [size + jokers * (i < times) for i, size in enumerate(groups or [0])]


def _as_copies_of(card: str, hand: Hand) -> int:
    return type_of(*groups_of(hand.cards.replace("J", card)))


_WAYS_TO_PICK_A_CARD: dict[str, Callable[[str], str]] = {
    "weakest": lambda cards: min(cards, key=JOKER_ORDER.find),
    "strongest": lambda cards: max(cards, key=JOKER_ORDER.find),
    "first": lambda cards: cards[0],
}


def _with_jokers_copying(pick: Callable[[str], str], hand: Hand) -> float:
    return _as_copies_of(pick(hand.cards.replace("J", "") or "A"), hand)


TYPES: list[Entry[Hand, Any]] = [
    Entry(
        "JJJJJ lowest",
        "gives JJJJJ the lowest type",
        "If the jokers copy another card, treat JJJJJ separately: it is five of a kind.",
        lambda hand: 1 if hand.jokers == 5 else hand.type,
        part=2,
    ),
    Entry(
        "JJJJJ highest",
        "ranks JJJJJ above all other hands",
        "If you rewrite it as AAAAA, do that only to find the type: it is the weakest five of"
        " a kind.",
        lambda hand: 8 if hand.jokers == 5 else hand.type,
        part=2,
    ),
    Entry(
        "jokers left in the counts",
        "still counts the jokers as a group of their own",
        "If you count the cards, take the jokers out first, and then add them to the largest "
        "group that is left.",
        lambda hand: type_of(*_joined_to_largest(groups_of(hand.cards), hand.jokers)),
        lambda hand: type_of(*_joined_to_largest(hand.groups, hand.jokers), hand.jokers),
        lambda hand: _as_copies_of(max(hand.cards, key=hand.cards.count), hand),
        lambda hand: _as_copies_of(max(hand.cards[::-1], key=hand.cards.count), hand),
        lambda hand: _as_copies_of(hand.order[as_in_poker(hand.cards, hand.order)[0][1]], hand),
        part=2,
    ),
    Entry(
        "jokers spent twice",
        "uses the same jokers in two groups, so that 2234J passes for a full house",
        "If you add the jokers to each group, add them to the largest one only.",
        lambda hand: type_of(*_joined_to_largest(hand.groups, hand.jokers, times=2)),
        part=2,
    ),
    Entry(
        "jokers not wild",
        "does not let jokers improve the type",
        "If you count the cards, add the number of jokers to the largest group of other cards.",
        lambda hand: type_of(*groups_of(hand.cards)),
        lambda hand: type_of(*hand.groups),
        lambda hand: hand.groups,
        part=2,
    ),
    Entry(
        "one step for each joker",
        "raises the type by one step for each joker",
        "If you step through the types, note that one pair and a joker make three of a kind, "
        "and three of a kind and a joker make four.",
        lambda hand: min(7, type_of(*hand.groups) + hand.jokers),
        lambda hand: min(7, type_of(*groups_of(hand.cards)) + hand.jokers),
        part=2,
    ),
    *(
        Entry(
            "jokers copy the wrong card",
            f"makes the jokers copy the {which} of the other cards",
            "If you pick a card for them, pick the commonest one.",
            partial(_with_jokers_copying, pick),
            part=2,
        )
        for which, pick in _WAYS_TO_PICK_A_CARD.items()
    ),
    Entry(
        "only one joker played",
        "plays only one joker in each hand",
        "If you replace a J, replace all of them.",
        lambda hand: type_of(*_joined_to_largest(hand.groups, hand.jokers > 0), hand.jokers - 1),
        part=2,
    ),
    Entry(
        "jokers in part 1",
        "treats J as a joker when it finds the type in part 1",
        "If both parts share that code, make J an ordinary card for part 1.",
        lambda hand: max(_as_copies_of(card, hand) for card in hand.cards),
        part=1,
    ),
    Entry(
        "J left out in part 1",
        "ignores each J when it finds the type in part 1",
        "If you take the Js out before counting, do that only in part 2.",
        lambda hand: type_of(*class_of(hand.cards)),
        lambda hand: class_of(hand.cards),
        part=1,
    ),
    Entry(
        "type from the largest group alone",
        "ranks one pair and two pair as one type, and likewise three of a kind and a full house",
        "If you look only at the largest group of cards, look at the second largest too.",
        _retyped({3: 2, 5: 4}),
    ),
    Entry(
        "type from the number of different cards",
        "ranks two pair and three of a kind as one type, and likewise a full house and four "
        "of a kind",
        "If you go by the number of different cards, look at the sizes of the groups instead.",
        _retyped({3: 4, 5: 6}),
    ),
    *(
        Entry(
            f"{weak} merged with {strong}",
            f"ranks {weak} and {strong} as one type",
            "If you have a test for each type, check the tests for these two.",
            _retyped({weak: strong}),
        )
        for weak, strong in pairwise(HandType)
    ),
    *(
        Entry(
            f"{weak} swapped with {strong}",
            f"ranks {weak} above {strong}",
            "If you have a list of the types, check its order.",
            _retyped({weak: strong, strong: weak}),
        )
        for weak, strong in pairwise(HandType)
    ),
]


def _misfiled(example: str, wrong: HandType) -> Entry[Hand, Any]:
    groups = class_of(example)
    right = hand_type(example, jokers=True)
    return Entry(
        f"hands like {example} taken for {wrong}",
        f"takes hands like {example} for {wrong}, but their type is {right}",
        "If one case in your code handles them, check that case.",
        lambda hand: wrong if hand.groups == groups else hand.type,
        part=2 if "J" in example else None,
    )


# Any one class of hand may also be given any wrong type.
TYPES += [
    _misfiled(example, wrong)
    for example in CLASSES
    for wrong in HandType
    if wrong != hand_type(example, jokers=True)
]

SUMS: list[Entry[Game, int]] = [
    Entry(
        "the other part's answer",
        "gives the answer to the other part",
        "If it solves both parts, check which rules it uses, and which result it gives.",
        lambda game: game.other_part,
    ),
    Entry(
        "ranks from 0",
        "counts the ranks from 0",
        "If a hand's rank is its index in a list, add 1.",
        lambda game: game.right - sum(game.bids),
    ),
    Entry(
        "ranks reversed",
        "gives the strongest hand rank 1",
        "If you sort the hands, sort them from weak to strong.",
        lambda game: winnings(game.bids[i] for i in reversed(game.ranked())),
    ),
    Entry(
        "a lost line",
        "leaves out the first or the last hand",
        "If you split the text into lines or loop over an index, check both ends.",
        lambda game: game.total_without(lambda i: i == len(game.hands) - 1),
        lambda game: game.total_without(lambda i: i == 0),
        lambda game: winnings(game.bids[i] for i in game.ranked()[:-1]),
    ),
    Entry(
        "JJJJJ dropped",
        "leaves JJJJJ out of the total",
        "If each type has a case of its own, let five of a kind take JJJJJ too.",
        lambda game: game.total_without(lambda i: game.hands[i].cards == "JJJJJ"),
    ),
    Entry(
        "a clipped bid",
        "loses a digit of a bid",
        "If you cut the bid out by position, note that 1000 has four digits, and that the "
        "last line may have no newline.",
        lambda game: game.total_with_bids([int(str(bid)[:3]) for bid in game.bids]),
        lambda game: game.total_with_bids([*game.bids[:-1], game.bids[-1] // 10]),
        lambda game: game.total_with_bids([bid // 10 for bid in game.bids]),
    ),
    Entry(
        "bids not sorted",
        "takes the bids in the order of the input",
        "If you sort only the hands, sort each bid along with its hand.",
        lambda game: winnings(game.bids),
    ),
]


_LIKELIEST_TIES = 6  # only these are tried in pairs
_MOST_HANDS_FOR_PAIRS = 5000  # beyond it, trying mistakes in pairs would take too long


def singles(part: int) -> list[tuple[Mistake, Callable[[Game], int]]]:
    return [
        *replays_of(SUMS, part),
        *((mistake, partial(Game.total, ties=rule)) for mistake, rule in replays_of(TIES, part)),
        *((mistake, partial(Game.total, types=rule)) for mistake, rule in replays_of(TYPES, part)),
    ]


def pairs(part: int) -> Iterator[tuple[Mistake, Callable[[Game], int]]]:
    """Yields a wrong tie with a wrong type. A wider search would take over a second."""
    for (tie, ties), (kind, types) in product(
        replays_of(TIES[:_LIKELIEST_TIES], part), replays_of(TYPES, part)
    ):
        both = f"{tie.explanation} {kind.explanation}"
        yield (
            Mistake(f"{tie.name}, and {kind.name}", both),
            partial(Game.total, types=types, ties=ties),
        )


def explaining(text: str, part: int, answer: int) -> list[Mistake]:
    """Returns the single mistakes that give this wrong answer, or else the pairs that do."""
    game = Game(text, part)
    found = [mistake for mistake, replay in singles(part) if replay(game) == answer]
    if not found and len(game.hands) <= _MOST_HANDS_FOR_PAIRS:
        found = [mistake for mistake, replay in pairs(part) if replay(game) == answer]
    return list(dict.fromkeys(found))
