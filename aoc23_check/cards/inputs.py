"""Day 7 inputs: different hands, with bids from 1 to 1,000."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations
from random import Random

from aoc23 import HandType, generate
from aoc23_check.cards.model import CLASSES, PLAIN_ORDER, lines_of, text_of

FULL_SIZE = 1000
_RICH_GAMES = 6
_LATER_CARDS = ["2357", "AKQT", "2222", "J222", "AAAA"]

# A weak and a strong hand of each type: a hand of the wrong type must pass some of them.
LADDER = {
    HandType.HIGH_CARD: ("23456", "AKQT9"),
    HandType.ONE_PAIR: ("22345", "AAKQT"),
    HandType.TWO_PAIR: ("22334", "AAKKQ"),
    HandType.THREE_OF_A_KIND: ("22234", "AAAKQ"),
    HandType.FULL_HOUSE: ("22233", "AAAKK"),
    HandType.FOUR_OF_A_KIND: ("22223", "AAAAK"),
    HandType.FIVE_OF_A_KIND: ("22222", "AAAAA"),
}

_BASIC_PROBES = [
    [("7778K", 761), ("23456", 419)],
    [("9999Q", 587), ("34578", 293), ("55534", 823), ("44678", 641)],
]
_TELLING_PROBES = [
    # In these, the hand with the J passes one of a higher type, which no wrong tie can explain.
    # The first two have the same answer to part 1. The order of the lines is that of neither part.
    [("22T45", 347), ("88889", 613), ("KKQQ6", 929)],
    [("22J45", 347), ("88889", 613), ("KKQQ6", 929)],
    # A joker also joins a single card, another joker, and three of a kind.
    [("KQJ92", 173), ("88889", 479), ("33456", 857)],
    [("3JJ58", 521), ("3456A", 907), ("222Q9", 239)],
    [("666J3", 151), ("2345K", 461), ("KKK88", 733)],
    # A joker loses a tie. With fewer hands, a wrong rule for ties might give this order by chance.
    [("3J777", 211), ("J2777", 683), ("4J777", 557), ("JK777", 109), ("2J777", 397)],
]


def at_full_size(text: str, own_text: str | None = None) -> str:
    """Returns a full-size input that ends with the same lines."""
    lines = dict(lines_of(text))
    others = [line for line in lines_of(generate(7, seed=0)) if line[0] not in lines]
    return text_of(others[: max(0, FULL_SIZE - len(lines))]) + text


def basic_probes(own_text: str | None) -> list[str]:
    return list(map(text_of, _BASIC_PROBES))


def telling_probes(like: str) -> list[str]:
    return list(map(text_of, _TELLING_PROBES))


def _dealt(hands: Iterable[str], random: Random) -> str:
    order = list(dict.fromkeys(hands))
    random.shuffle(order)
    return text_of(zip(order, random.sample(range(1, 1000), len(order)), strict=True))


def variants_of(hand: str) -> Iterator[str]:
    """Yields the hand with its later cards in another order, or with one card replaced."""
    yield from (hand[0] + hand[at:] + hand[1:at] for at in (4, 3, 2))
    yield hand.replace("J", max(hand.replace("J", "") or "J", key=hand.count))
    yield from (hand.replace(card, other) for card in hand for other in hand[0] + "3K")


def _in_many_orders(example: str, random: Random) -> list[str]:
    """Some of these have lower cards in the largest group, and some have higher ones."""
    hands = [example.translate(str.maketrans("867", cards)) for cards in ("867", "3KT", "K34")]
    orders = sorted({"".join(cards) for hand in hands for cards in permutations(hand)})
    return random.sample(orders, min(len(orders), 30))


def cases() -> Iterator[tuple[str, str]]:
    random = Random(7)
    ladder = [hand for pair in LADDER.values() for hand in pair]
    yield "a-bid-of-1000", "Q9Q92 1000\n3A8T5 1\n"
    for example in CLASSES:
        yield f"hands-like-{example}", _dealt(ladder + _in_many_orders(example, random), random)
    # Every card decides a tie after these, against later cards that pull the other way.
    for front in ["", "8", "86", "864", "8642", "9", "99", "999", "9999", "J", "JJ", "JJJ", "JJJJ"]:
        hands = ((front + card + back)[:5] for back in _LATER_CARDS for card in PLAIN_ORDER)
        yield f"tie-at-card-{len(front) + 1}-after-{front or 'nothing'}", _dealt(hands, random)
    for size in range(10, 60, 10):
        yield f"{size}-random-hands", generate(7, size, size)
    yield "one-hand", "K3K9T 412\n"


@cache
def rich_games() -> list[str]:
    """A few games have all the hands of the cases, and a small one has a hand of each class."""
    first, *pointed, last = (text for _, text in cases())
    random = Random(0)
    groups = (pointed[start::_RICH_GAMES] for start in range(_RICH_GAMES))
    games = [_dealt((hand for hand, _ in lines_of("".join(each))), random) for each in groups]
    return [*games, _dealt(CLASSES, random), first, last, *basic_probes(None)]
