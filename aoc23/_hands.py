"""The rules of day 7 for a single hand."""

from enum import IntEnum

from aoc23 import _core


class HandType(IntEnum):
    """The seven types of hand, from weak to strong. They print in words."""

    __module__ = "aoc23"

    HIGH_CARD = 1
    ONE_PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    FULL_HOUSE = 5
    FOUR_OF_A_KIND = 6
    FIVE_OF_A_KIND = 7

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")

    def __format__(self, spec: str) -> str:
        as_number = spec.endswith(tuple("bdnoxXeEfFgG%"))
        return format(self.value if as_number else str(self), spec)


def _rate(cards: str, jokers: bool) -> tuple[int, int]:
    if not isinstance(cards, str):
        raise TypeError(f"cards must be a str such as 'K3K9T', not {type(cards).__name__}")
    return _core.rate_hand(cards, jokers)


def hand_type(cards: str, *, jokers: bool = False) -> HandType:
    """The type of five cards such as "K3K9T". With `jokers`, J plays as in part 2."""
    return HandType(_rate(cards, jokers)[0])


def hand_strength(cards: str, *, jokers: bool = False) -> int:
    """An int that sorts hands from weak to strong. Rely on the order, not on the values."""
    return _rate(cards, jokers)[1]
