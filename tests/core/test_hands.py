"""Day 7: the rules, and the totals."""

import itertools
import random

import oracle
import pytest
from helpers import HANDS
from hypothesis import given
from hypothesis import strategies as st

import aoc23
from aoc23 import HandType, _core

cards = st.text(oracle.CARDS, min_size=5, max_size=5) | st.text("2JA", min_size=5, max_size=5)
bids = st.integers(0, 1000) | st.integers(0, 2**32 - 1)


def as_input(hands):
    return "".join(f"{hand} {bid}\n" for hand, bid in hands)


@pytest.fixture(scope="module")
def every_hand():
    """All hands in a random order, and sorted by the oracle under each rule set."""
    hands = ["".join(hand) for hand in itertools.product(oracle.CARDS, repeat=5)]
    random.Random(1).shuffle(hands)
    return hands, [sorted(hands, key=lambda h: oracle.hand_key(h, j)) for j in (False, True)]


@pytest.mark.unsanitized
@pytest.mark.thorough
def test_every_hand_has_the_oracles_type_and_place(every_hand):
    for jokers, order in zip([False, True], every_hand[1], strict=True):
        types, strengths = zip(*(_core.rate_hand(hand, jokers) for hand in order), strict=True)
        assert list(types) == [oracle.hand_type(hand, jokers) for hand in order]
        assert all(a < b for a, b in itertools.pairwise(strengths))


@pytest.mark.unsanitized
@pytest.mark.parametrize("pieces", [1, 3], ids=["tallied", "sorted"])
@pytest.mark.thorough
def test_every_hand_is_summed_in_its_place(kernel, every_hand, pieces):
    hands, orders = every_hand
    for piece in range(pieces):
        bid_of = {hand: i * 7919 % 999_983 for i, hand in enumerate(hands[piece::pieces])}
        ranked = ([bid_of[hand] for hand in order if hand in bid_of] for order in orders)
        expected = [sum(rank * bid for rank, bid in enumerate(bids, 1)) for bids in ranked]
        assert list(aoc23.solve(7, as_input(bid_of.items()))) == expected


@given(hands=st.lists(st.tuples(cards, bids), min_size=1, max_size=60))
def test_totals_match_the_oracle(kernel, hands):
    assert aoc23.solve(7, as_input(hands)) == oracle.camel_cards(as_input(hands))


@given(size=st.integers(1, 600), seed=st.integers(0, 2**32))
def test_shuffling_distinct_hands_changes_nothing(kernel, size, seed):
    text = aoc23.generate(7, size, seed)
    lines = text.splitlines()
    random.Random(seed).shuffle(lines)
    assert aoc23.solve(7, "\n".join(lines)) == aoc23.solve(7, text)


def test_of_equal_hands_the_earlier_ranks_lower(kernel):
    assert aoc23.solve(7, "K2K2K 100\nK2K2K 10\nK2K2K 1\n") == (123, 123)


# The sorting network doubles its sheet after 128, 256 and 512 hands, and stops at 1,024.
SMALL_SIZES = [1, 2, 7, 8, 9, 127, 128, 129, 256, 257, 512, 513, 1023, 1024, 1025]


@pytest.mark.parametrize("size", SMALL_SIZES)
@pytest.mark.parametrize("labels", [oracle.CARDS, "2JA", "2", "J", "A"])
@pytest.mark.parametrize("top_bid", [1000, 2**32 - 1])
def test_small_games_match_the_oracle(kernel, size, labels, top_bid):
    dice = random.Random(size)
    hands = ["".join(dice.choices(labels, k=5)) for _ in range(size)]
    text = as_input((hand, top_bid - dice.randrange(1000)) for hand in hands)
    assert aoc23.solve(7, text) == oracle.camel_cards(text)


@pytest.mark.parametrize("size", SMALL_SIZES)
def test_a_small_game_may_be_finished_and_then_grow(kernel, size):
    text, game = aoc23.generate(7, size, seed=size), _core.open_game()
    for copies in (1, 2):
        _core.read_block(game, text)
        assert _core.finish_game(game) == oracle.camel_cards(text * copies)


@pytest.mark.parametrize("copies", [1023, 1024, 1025])
def test_a_small_game_may_have_only_the_largest_bid(kernel, copies):
    expected = (2**32 - 1) * copies * (copies + 1) // 2
    assert aoc23.solve(7, f"AAAAA {2**32 - 1}\n" * copies) == (expected, expected)


@pytest.mark.parametrize("copies", [100_000, 400_000], ids=["sorted", "tallied"])
@pytest.mark.parametrize("bid", [2**32 - 1, 9_999_999])
def test_totals_are_exact_past_64_bits(kernel, copies, bid):
    expected = bid * copies * (copies + 1) // 2
    assert aoc23.solve(7, f"AJAJA {bid}\n" * copies) == (expected, expected)


@pytest.mark.parametrize("size", [240_000, 260_000])
def test_a_stream_may_outgrow_the_sort(kernel, size):
    text = aoc23.generate(7, size, seed=1)
    game = _core.open_game()
    _core.read_block(game, text)
    assert _core.finish_game(game) == aoc23.solve(7, text)


def test_one_hand():
    assert aoc23.hand_type("QJQ3J") is HandType.TWO_PAIR
    assert aoc23.hand_type("qjq3j", jokers=True) is HandType.FOUR_OF_A_KIND
    assert sorted(HANDS.split()[::2], key=aoc23.hand_strength)[:2] == ["4Q8K6", "T2T2J"]
    assert aoc23.hand_strength("JJJJJ", jokers=True) < aoc23.hand_strength("22222", jokers=True)


@pytest.mark.parametrize("cards", ["", "2345", "234567", "2345X", "23456 7", "２３４５６"])
def test_what_is_no_hand_is_refused(cards):
    with pytest.raises(aoc23.InputError, match="card"):
        aoc23.hand_type(cards)


def test_a_type_prints_in_words():
    kind = HandType.FULL_HOUSE
    assert (str(kind), f"{kind:>11}", f"{kind:d}") == ("full house", " full house", "5")
