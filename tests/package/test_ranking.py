import numpy as np
import oracle
import pytest
from helpers import HANDS

import aoc23
from aoc23 import HandType, RankedHand


@pytest.fixture
def ranking():
    return aoc23.CamelCards(HANDS).ranking(jokers=True)


@pytest.mark.parametrize("jokers", [False, True])
def test_rows_match_the_oracle(jokers):
    text = aoc23.generate(7, 500, seed=1) * 2
    cards = aoc23.CamelCards(text)
    lines = sorted(
        enumerate(oracle.read_hands(text), 1), key=lambda x: oracle.hand_key(x[1][0], jokers)
    )
    rows = cards.ranking(jokers=jokers)
    assert len(cards) == len(rows) == 1000
    for rank, (row, (line, (hand, bid))) in enumerate(zip(rows, lines, strict=True), 1):
        kind = oracle.hand_type(hand, jokers)
        assert row == (rank, hand, kind, row.plays_as if jokers else hand, bid, rank * bid, line)
        assert oracle.hand_type(row.plays_as) == kind
    assert sum(row.winnings for row in rows) == cards.answers[jokers]


@pytest.mark.parametrize(
    ("cards", "plays_as"),
    [("JJJJJ", "AAAAA"), ("2J3Q4", "2Q3Q4"), ("22JKK", "22KKK"), ("2a2jJ", "2A222")],
)
def test_jokers_play_as_the_commonest_then_strongest_card(cards, plays_as):
    assert aoc23.CamelCards(f"{cards} 1").ranking(jokers=True)[0].plays_as == plays_as


def test_it_is_a_sequence(ranking):
    assert ranking[-1] == RankedHand(6, "JJJJJ", HandType.FIVE_OF_A_KIND, "AAAAA", 4, 24, 3)
    assert ranking[-1].type is HandType.FIVE_OF_A_KIND
    assert isinstance(ranking[1:], aoc23.Ranking)
    assert [row.rank for row in ranking[::-1][1:5:2]] == [5, 3]
    assert ranking.index(ranking[2]) == 2
    assert ranking[:2] == list(ranking)[:2] != ranking[1:3]
    with pytest.raises(IndexError):
        ranking[6]
    with pytest.raises(TypeError):
        ranking["J"]


def test_containing_keeps_the_ranks(ranking):
    assert ranking.containing("j") == [row for row in ranking if "J" in row.cards]
    assert [row.cards for row in ranking[:-1].containing("J").containing("T2")] == ["T2T2J"]
    assert not ranking.containing("5")
    assert not ranking.containing("\ud800")


def test_containing_looks_at_the_cards_as_they_are_written():
    ranking = aoc23.CamelCards("2KJ34 5\n").ranking(jokers=True)
    assert ranking.containing("2KJ34")
    assert not ranking.containing("KK")


def test_a_ranking_is_worked_out_once(tmp_path):
    (tmp_path / "hands").write_text(HANDS)
    for cards in (aoc23.CamelCards(HANDS), aoc23.load(tmp_path / "hands")):
        assert cards.ranking() is cards.ranking(jokers=0)
        assert cards.ranking(jokers=True) is cards.ranking(jokers=True)
        assert cards.ranking() != cards.ranking(jokers=True)


def test_misordered(ranking):
    order = [row.cards for row in ranking]
    assert ranking.misordered(order) == ranking.misordered(order[::2]) == []
    order[1], order[2] = order[2], order[1].lower()
    assert ranking.misordered(iter(order)) == [(ranking[2], ranking[1])]
    assert aoc23.CamelCards("23456 1\n23456 2").ranking().misordered(["23456"] * 2) == []
    twins = aoc23.CamelCards("23456 1\n23456 2").ranking()
    assert twins.misordered([("23456", 2), ["23456", "1"]]) == [(twins[1], twins[0])]
    assert ranking.misordered((row.cards, row.bid) for row in ranking) == []
    for wrong in (["23456"], ["JJJJJ"] * 2):
        with pytest.raises(ValueError, match="in this ranking"):
            ranking.misordered(wrong)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_data_frames_get_the_columns(ranking, library):
    frame = pytest.importorskip(library).DataFrame(ranking)
    assert tuple(frame.columns) == RankedHand._fields
    for column, values in zip(RankedHand._fields, zip(*ranking, strict=True), strict=True):
        assert list(frame[column]) == list(values)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_misordered_takes_a_column_but_no_data_frame(ranking, library):
    frame = pytest.importorskip(library).DataFrame(ranking[1::-1])
    assert ranking.misordered(frame["cards"]) == [(ranking[1], ranking[0])]
    with pytest.raises(TypeError, match="its column of cards"):
        ranking.misordered(frame)


@pytest.mark.parametrize("part", [slice(None), slice(None, None, -2), slice(3, 4), slice(9, None)])
def test_numpy_shares_the_rows(ranking, part):
    rows = np.asarray(ranking[part])
    assert rows.dtype.names == RankedHand._fields
    assert [
        (r, c.decode(), t, p.decode(), *rest) for r, c, t, p, *rest in rows.tolist()
    ] == ranking[part]
    assert not rows.flags.writeable
    assert np.shares_memory(rows, np.asarray(ranking)) == bool(len(rows))


@pytest.mark.parametrize("cards", ["", "J", "jj", "K2", "JJJJJ", "JJJJJJ", "?"])
@pytest.mark.parametrize("part", [slice(None), slice(900, 30, -3), slice(5, 500), slice(9, 2)])
def test_containing_is_a_search_in_each_hand(cards, part):
    rows = aoc23.CamelCards(aoc23.generate(7, seed=1)).ranking(jokers=True)[part]
    assert rows.containing(cards) == [row for row in rows if cards.upper() in row.cards]


def test_the_tidy_text_has_bids_of_any_size():
    text = "".join(f"2345K {bid}\n" for bid in (0, 9, 10, 999_999_999, 1_000_000_000, 2**32 - 1))
    assert aoc23.CamelCards(text.replace(" ", ",0")).text == text


def test_a_hand_is_found_by_its_cards(ranking):
    row = ranking[2]
    assert row in ranking
    assert row.cards.lower() in ranking
    assert ranking.index(row.cards) == ranking.index(row) == 2
    assert ranking.count(row.cards) == 1
    assert not any(other in ranking for other in ("23456", row.cards[:4], None))
    with pytest.raises(ValueError, match=f"'{row.cards}' is not in this ranking"):
        ranking.index(row.cards, 3)
