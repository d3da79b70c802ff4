"""Solvers as people write them, each with one bug. They share no code with the catalogue.

Each table maps a name to (part, solver, words that the report of `check` should hold).
"""

from collections import Counter, deque
from functools import partial
from itertools import pairwise

import oracle

WEAK_J = "J23456789TQKA"


def kind(cards):
    return oracle.hand_type(cards, jokers=True)


def plain_kind(cards):
    return oracle.hand_type(cards)


def values(cards, order=WEAK_J):
    return [order.index(card) for card in cards]


def substituted(cards):
    others = Counter(cards.replace("J", "") or "A")
    return cards.replace("J", max(others, key=lambda c: (others[c], WEAK_J.index(c))))


def cards(text, kind=kind, tie=values, first=1, reverse=False, lines=slice(None), bid=int):
    hands = [line.split() for line in text.splitlines()[lines]]
    hands = [hand for hand in hands if kind(hand[0]) is not None]
    hands.sort(key=lambda hand: (kind(hand[0]), tie(hand[0])), reverse=reverse)
    return sum(rank * bid(amount) for rank, (_, amount) in enumerate(hands, first))


def by_counts(counts):
    best, second = [*sorted(counts, reverse=True), 0][:2]
    return {1: 1, 2: 2 + (second >= 2), 3: 4 + (second >= 2), 4: 6}.get(best, 7)


def jokers_stay(hand):
    counts = Counter(hand)
    counts[counts.most_common(1)[0][0]] += hand.count("J")
    return by_counts(counts.values())


def jokers_everywhere(hand):
    return by_counts([n + hand.count("J") for n in Counter(hand.replace("J", "")).values()] or [5])


def poker(hand):
    return sorted(((hand.count(c), oracle.CARDS.index(c)) for c in set(hand)), reverse=True)


def with_kind(rule):
    return partial(cards, kind=rule)


def with_tie(rule):
    return partial(cards, tie=rule)


def in_part_1(kind=plain_kind, tie=lambda hand: values(hand, oracle.CARDS)):
    return partial(cards, kind=kind, tie=tie)


def five_jokers_as(result):
    return with_kind(lambda hand: result if hand == "JJJJJ" else kind(hand))


CARDS = {
    "joker not weakest": (2, with_tie(lambda h: values(h, oracle.CARDS)), "joker not weakest"),
    "substituted ties": (2, with_tie(lambda h: values(substituted(h))), "after substitution"),
    "poker ties": (1, in_part_1(tie=poker), "as in poker"),
    "sorted cards": (2, with_tie(lambda h: sorted(values(h))[::-1]), "cards sorted"),
    "ASCII": (1, in_part_1(tie=str), "ASCII"),
    "four cards": (2, with_tie(lambda h: values(h)[:4]), "too few cards"),
    "base ten": (
        2,
        with_tie(lambda h: sum(v * 10 ** (4 - i) for i, v in enumerate(values(h)))),
        "overlap",
    ),
    "jokers stay": (2, with_kind(jokers_stay), "left in the counts"),
    "jokers twice": (2, with_kind(jokers_everywhere), "spent twice"),
    "JJJJJ lowest": (2, five_jokers_as(0), "JJJJJ lowest"),
    "JJJJJ highest": (2, five_jokers_as(9), "JJJJJ highest"),
    "JJJJJ dropped": (2, five_jokers_as(None), "JJJJJ dropped"),
    "two pair and a joker": (
        2,
        with_kind(lambda h: 4 if "J" in h and kind(h) == 5 else kind(h)),
        "88J77",
    ),
    "merged": (1, in_part_1(lambda h: min(plain_kind(h), 6)), "merged"),
    "swapped": (1, in_part_1(lambda h: [0, 1, 2, 4, 3, 5, 6, 7][plain_kind(h)]), "swapped"),
    "ranks from 0": (2, partial(cards, first=0), "ranks from 0"),
    "reversed": (2, partial(cards, reverse=True), "ranks reversed"),
    "last line lost": (2, partial(cards, lines=slice(-1)), "lost line"),
    "first line lost": (2, partial(cards, lines=slice(1, None)), "lost line"),
    "three digits": (2, partial(cards, bid=lambda bid: int(bid[:3])), "clipped bid"),
    "other part": (2, in_part_1(), "other part"),
}


def scan(text, crossing="|LJ", start=None, walls_stray=False, counted=None):
    tiles, loop = oracle.find_loop(text)
    if start:
        tiles[loop[0]] = start
    on_loop, total, odd = set(loop), 0, False
    for (row, column), tile in tiles.items():
        odd = odd and column > 0
        here = (row, column) in on_loop
        total += odd and not here and counted in (None, tile)
        odd ^= tile in crossing and (here or walls_stray)
    return total


def flood(free, seeds):
    reached, waiting = set(), list(seeds)
    while waiting:
        r, c = at = waiting.pop()
        if at in free and at not in reached:
            reached.add(at)
            waiting += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return reached


def without_squeezing(text):
    tiles, loop = oracle.find_loop(text)
    free, (bottom, right) = set(tiles) - set(loop), max(tiles)
    return len(free - flood(free, [(r, c) for r, c in free if r in (0, bottom) or c in (0, right)]))


def signed_area(loop):
    return (
        sum(a[1] * b[0] - b[1] * a[0] for a, b in zip(loop, loop[1:] + loop[:1], strict=True)) // 2
    )


def by_sides(text, both_ends=False, clockwise_only=False):
    tiles, loop = oracle.find_loop(text)
    if signed_area(loop) < 0 and not clockwise_only:
        loop.reverse()
    seeds = []
    for (r, c), (next_r, next_c) in zip(loop, loop[1:] + loop[:1], strict=True):
        down, across = next_c - c, r - next_r
        seeds += [(r + down, c + across)] + [(next_r + down, next_c + across)] * both_ends
    return len(flood(set(tiles) - set(loop), seeds))


def by_formula(formula):
    def solver(text):
        loop = oracle.find_loop(text)[1]
        return formula(signed_area(loop), len(loop))

    return solver


def search_from_any_neighbour(text):
    tiles = {(r, c): t for r, row in enumerate(text.split()) for c, t in enumerate(row)}
    start = next(at for at in tiles if tiles[at] == "S")
    distance, waiting = {start: 0}, deque([start])
    while waiting:
        at = waiting.popleft()
        pipes = "|-" if at == start else tiles[at]
        for to in (end for pipe in pipes for end in oracle.ends(at, pipe)):
            if tiles.get(to, ".") != "." and to not in distance:
                distance[to] = distance[at] + 1
                waiting.append(to)
    return max(distance.values())


def open_shoelace(text):
    loop = oracle.find_loop(text)[1]
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(loop))) // 2 - len(loop) // 2 + 1


def outside(text):
    tiles, loop = oracle.find_loop(text)
    return len(tiles) - len(loop) - scan(text)


MAZES = {
    "S unresolved": (2, partial(scan, start="S"), "S not worked out"),
    "S always |": (2, partial(scan, start="|"), "S not worked out"),
    "S always F": (2, partial(scan, start="F"), "S not worked out"),
    "any neighbour": (1, search_from_any_neighbour, "any neighbour"),
    "bars only": (2, partial(scan, crossing="|"), "every bend"),
    "every bend": (2, partial(scan, crossing="|LJF7"), "every bend"),
    "every tile": (2, partial(scan, crossing="|-LJF7"), "every loop tile"),
    "wrong bends": (2, partial(scan, crossing="|J7"), "wrong pipes"),
    "no squeezing": (2, without_squeezing, "no squeezing"),
    "strays as walls": (2, partial(scan, walls_stray=True), "taken as walls"),
    "ground only": (2, partial(scan, counted="."), "not counted"),
    "corners": (2, by_sides, "corners"),
    "one direction": (2, partial(by_sides, both_ends=True, clockwise_only=True), "one way"),
    "outside": (2, outside, "outside counted"),
    "whole loop": (1, by_formula(lambda area, length: length), "whole loop"),
    "off by one": (1, by_formula(lambda area, length: (length - 1) // 2), "off by one"),
    "no Pick": (2, by_formula(lambda area, length: abs(area)), "Pick's correction"),
    "Pick's sign": (2, by_formula(lambda area, length: abs(area) + length // 2 + 1), "wrong sign"),
    "open shoelace": (2, open_shoelace, "not closed"),
    "no abs": (2, by_formula(lambda area, length: area - length // 2 + 1), "one way"),
}
