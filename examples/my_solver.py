"""A solver for part 2 of day 7, with a bug for `check` and `diagnose` to find."""

from collections import Counter
from pathlib import Path


def strength(hand: str) -> tuple[list[int], list[int]]:
    groups = sorted(Counter(hand.replace("J", "")).values(), reverse=True) or [0]
    groups[0] += hand.count("J")
    return groups, ["23456789TJQKA".index(card) for card in hand]


def part2(text: str) -> int:
    hands = sorted(map(str.split, text.splitlines()), key=lambda hand: strength(hand[0]))
    return sum(rank * int(bid) for rank, (_, bid) in enumerate(hands, 1))


if __name__ == "__main__":
    print("Part 2:", part2(Path(__file__).with_name("day7.txt").read_text()))
