"""Both days as a good Python programmer would first write them, with no checks of the input."""

from collections import Counter

EXITS = {"|": "NS", "-": "EW", "L": "NE", "J": "NW", "7": "SW", "F": "SE"}
STEPS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
BACK = {"N": "S", "S": "N", "E": "W", "W": "E"}


def strength(hand: str, joker: str, order: str) -> tuple[list[int], list[int]]:
    groups = sorted(Counter(hand.replace(joker, "")).values(), reverse=True) or [0]
    groups[0] += hand.count(joker)
    return groups, [order.index(card) for card in hand]


def camel_cards(text: str) -> tuple[int, int]:
    hands = [line.split() for line in text.splitlines()]

    def total(joker: str, order: str) -> int:
        ranked = sorted(hands, key=lambda hand: strength(hand[0], joker, order))
        return sum(rank * int(bid) for rank, (_, bid) in enumerate(ranked, 1))

    return total("*", "23456789TJQKA"), total("J", "J23456789TQKA")


def pipe_maze(text: str) -> tuple[int, int]:
    rows = text.split()
    row, column = divmod(text.index("S"), len(rows[0]) + 1)
    heading = next(
        way
        for way, (down, across) in STEPS.items()
        if 0 <= row + down < len(rows)
        and 0 <= column + across < len(rows[0])
        and BACK[way] in EXITS.get(rows[row + down][column + across], "")
    )
    length = area = 0
    while heading:
        down, across = STEPS[heading]
        row, column = row + down, column + across
        length += 1
        area += down * column
        heading = EXITS.get(rows[row][column], "").replace(BACK[heading], "")
    return length // 2, abs(area) - length // 2 + 1
