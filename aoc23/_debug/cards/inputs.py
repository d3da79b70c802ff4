"""Day 7 inputs: different hands, with bids from 1 to 1,000."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from random import Random

from aoc23._cards import CamelCards
from aoc23._debug.cards.model import CLASSES, PLAIN_ORDER, lines_of, text_of, type_in
from aoc23._solve import generate

FULL_SIZE = 1000

# A weak and a strong hand of each type: a hand of the wrong type must pass some of them.
_RUNGS = "23456<AKQT9 22345<AAKQT 22334<AAKKQ 22234<AAAKQ 22233<AAAKK 22223<AAAAK 22222<AAAAA"
LADDER = {type_in(1, rungs[:5]): rungs.split("<") for rungs in _RUNGS.split()}


def tidy(text: bytes) -> str:
    rows = sorted(CamelCards(text).ranking(), key=lambda row: row.line)
    return text_of((row.cards, row.bid) for row in rows)


def enlarged(text: str) -> str:
    """A full-size input that ends with the same lines."""
    lines = dict(lines_of(text))
    others = [line for line in lines_of(generate(7, seed=0)) if line[0] not in lines]
    return text_of(others[: max(0, FULL_SIZE - len(lines))]) + text


def probes(own: str | None) -> list[str]:
    """Those with a J have different answers in the two parts."""
    texts = [
        "77789 761\n23456 419\n",
        "99996 587\n34578 293\n55534 823\n44678 641\n",
        "KQJ92 347\n33456 929\n88889 613\n",
        "KQT92 347\n33456 929\n88889 613\n",
        "99J45 173\n33446 857\n23567 479\n",
    ]
    return [*texts, *map(enlarged, texts[1:3])]


def _dealt(hands: Iterable[str], random: Random) -> str:
    order = list(dict.fromkeys(hands))
    random.shuffle(order)
    return text_of(zip(order, random.sample(range(1, 1000), len(order)), strict=True))


def variants_of(hand: str) -> Iterator[str]:
    """With its later cards in another order, or with another card for one of them."""
    yield from (hand[0] + hand[at:] + hand[1:at] for at in (4, 3, 2))
    yield from (hand.replace(card, other) for card in hand for other in hand[0] + "3K")


def _in_many_orders(example: str, random: Random) -> list[str]:
    """Also with its largest group low, and high."""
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
        hands = ((front + card + back)[:5] for back in ("2357", "AKQT") for card in PLAIN_ORDER)
        yield f"tie-at-card-{len(front) + 1}-after-{front or 'nothing'}", _dealt(hands, random)
    for size in range(10, 60, 10):
        yield f"{size}-random-hands", generate(7, size, size)
    yield "one-hand", "K3K9T 412\n"
