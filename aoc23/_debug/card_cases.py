"""Day 7 inputs for `check`: different hands, with bids from 1 to 1,000."""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from random import Random

from aoc23._debug.card_replay import CLASSES, PLAIN_ORDER
from aoc23._debug.shrinking import without_runs
from aoc23._generate import generate

FULL_SIZE = "1,000 hands"

# A weak and a strong hand of each type: a hand of the wrong type must pass some of them.
_LADDER = [
    *["23456", "AKQT9", "22345", "AAKQT", "22334", "AAKKQ", "22234"],
    *["AAAKQ", "22233", "AAAKK", "22223", "AAAAK", "22222", "AAAAA"],
]


def _dealt(hands: Iterable[str], random: Random) -> str:
    order = list(dict.fromkeys(hands))
    random.shuffle(order)
    bids = random.sample(range(1, 1000), len(order))
    return "".join(f"{hand} {bid}\n" for hand, bid in zip(order, bids, strict=True))


def pointed() -> Iterator[str]:
    random = Random(7)
    yield "K3K9T 412\n"
    yield "Q9Q92 1000\n3A8T5 1\n"
    yield _dealt(_LADDER, random)
    for example in CLASSES:
        # With the jokers and the groups in every position.
        orders = sorted({"".join(cards) for cards in permutations(example)})
        yield _dealt([*_LADDER, *random.sample(orders, min(len(orders), 30))], random)
    for position in range(5):
        # Every card decides a tie here, against later cards that pull the other way.
        for front in ["8642", "9999", "JJJJ"]:
            ends = [front[:position] + "{}" + back[: 4 - position] for back in ["2357", "AKQT"]]
            yield _dealt([end.format(card) for end in ends for card in PLAIN_ORDER], random)
    for seed in range(20):
        yield generate(7, 5 * (seed + 2), seed)


def full_size() -> Iterator[str]:
    return (generate(7, seed=seed) for seed in range(6))


def enlarged(text: str) -> str:
    """A full-size input that ends with the same lines."""
    lines = text.splitlines(keepends=True)
    hands = {line[:5] for line in lines}
    others = [line for line in generate(7, seed=0).splitlines(True) if line[:5] not in hands]
    return "".join(others[: 1000 - len(lines)] + lines)


def near_misses(text: str) -> Iterator[tuple[str, str]]:
    """Changed inputs, each after what it would mean if the solver got that one right."""
    yield (
        "It is right on these lines in reverse, so it may see a tie where there is none.",
        "".join(reversed(text.splitlines(keepends=True))),
    )
    yield (
        f"It is right on these lines among {FULL_SIZE}, so it may assume that size.",
        enlarged(text),
    )


def smaller(text: str) -> Iterator[str]:
    lines = text.splitlines(keepends=True)
    yield from map("".join, filter(None, without_runs(lines)))
    if 3 < len(lines) <= 8:
        # A comparison that contradicts itself can hide when any one hand is taken away.
        yield from map("".join, combinations(lines, 2))
    if len(lines) <= 3:
        # With these bids, the digits of a total are the ranks.
        yield "".join(f"{line[:5]} {10**i}\n" for i, line in enumerate(lines))
