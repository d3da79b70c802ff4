"""Broken input gets an error that names the cause and the place."""

import gzip
import io
import random
import warnings
from pathlib import Path

import numpy as np
import oracle
import pytest
from helpers import HANDS, MAZE, SAMPLES, Dribble, error_of
from hypothesis import given, settings
from hypothesis import strategies as st

import aoc23

BAD_LAST_HANDS = [
    ("AA1KQ 3", 3, "unknown card '1'"),
    ("AА2KQ 3", 2, "U+0410"),
    ("AA\0KQ 3", 3, "'\\x00'"),
    ("\xa0\tAAKQ 3", 3, "has 4"),
    ("AAKKQQ 3", 1, "has 6"),
    ("AAKKQ", 6, "bid"),
    ("AAKKQ,,3", 7, "expected a bid"),
    ("AAKKQ -3", 7, "negative"),
    ("AAKKQ 3.5", 8, "whole number"),
    ("AAKKQ 1,000", 8, "whole number"),
    ("AAKKQ,3,x", 8, "after the bid"),
    ('AAKKQ 3""', 8, "after the bid"),
    ("AAKKQ 3 KKQQA 4", 9, "after the bid"),
    ('"AAKKQ 3', 7, "closing quote"),
    ('AAKKQ "3', 9, "closing quote"),
    ("AAKKQ 4294967296", 7, "4,294,967,295"),
    ("AAKKQ 18446744073709551617", 7, "4,294,967,295"),
    ("AAKKQ 3" + " " * 4090, 1, "4,096"),
    ("My answer", 1, "unknown card"),
    ("\x1aAAKKQ 3", 1, "unknown card"),
    ("\ufeffAAKKQ 3", 1, "U+FEFF"),
]
BROKEN = [
    *((7, f"{HANDS}{line}\n", 7, column, words) for line, column, words in BAD_LAST_HANDS),
    (7, "AAAAA 1/2", 1, 8, "after the bid"),
    (7, "", None, None, "empty"),
    (7, " \n,\n", None, None, "empty"),
    (7, "only a title\n", None, None, "no line is a hand"),
    (7, "XXXXX 12\n" + HANDS, 1, 1, "unknown card"),
    (7, 'text = """' + HANDS, 1, 2, "unknown card"),
    (7, "K3K9T 4OO\n" + HANDS, 1, 8, "after the bid"),
    (7, "my hands\n" * 6 + HANDS, 6, 1, "unknown card"),
    *(
        (7, f"my hands\n{line}\n{HANDS}", 2, 1, "if this line is a title, delete it")
        for line in ["cd8J 606", "cd8J 7", "Hello 12", "some words,765,", "XXXXX 1", "#VALUE!,10"]
    ),
    (7, "#NAME?;5\n" + HANDS, 1, 1, "unknown card"),
    (7, "AAXYZ 765\n" + HANDS, 1, 3, "unknown card"),
    (7, "АККТХ 12\n" + HANDS, 1, 1, "U+0410"),
    (7, "kkqxx 12\n" + HANDS, 1, 4, "unknown card"),
    (7, "J77J7\n777JJ\n7J7J7\nKQ234\n", 1, 6, "bid"),
    (10, "╔S╗\n║?║\n╚═╝\n", 2, 2, "unknown tile"),
    (10, "╔S╗\n║·║\n╚═╝╝\n", 3, 4, "width of 4"),
    (10, "╔S╗\n║·║\n╚═║\n", 3, 3, "cannot enter"),
    (7, "\ufeff\r\r\n  K3X9T 1\n", 3, 5, "unknown card"),
    (7, "no hand " * 600 + "\n" + HANDS, 1, 1, "4,096"),
    (7, "Day 10\n" + MAZE, None, None, "day 10"),
    (10, "\n \n", None, None, "empty"),
    (10, HANDS, None, None, "day 7"),
    (10, "Silos of oil\n" + MAZE, 1, 5, "delete it"),
    (10, "maze = '" + MAZE, 1, 1, "unknown tile"),
    (10, MAZE.replace("F7.S", "F7xS"), 3, 5, "unknown tile 'x'"),
    (10, MAZE.replace("F7.S", "F7 S"), 3, 5, "a space is no tile"),
    (10, "   ┌─┐\n  ┌┘ │\n  S──┘\n", 2, 5, "a space is no tile"),
    (10, " F7\nFJ|\nS-J\n", 2, 3, "a space is no tile"),
    (10, "  S-7\n  ||\n  L-J\n", 2, 5, "width of 2"),
    (10, "0123456789\n9876543210\n", None, None, "no line is a row of tiles"),
    (7, "512..839..\n......*...\n..........6\n", None, None, "no line is a hand"),
    (10, MAZE[:-3], 4, 7, "width of 6"),
    (10, MAZE[:-1] + "..", 4, 9, "width of 10"),
    (10, MAZE.replace("S", "|"), None, None, "no start"),
    (10, MAZE.replace(".|\n", ".s\n"), 4, 8, "second start"),
    (10, "\n S-7\n\n |.|\n L..\n", 5, 4, "cannot enter"),
    (10, "S--\n|..\n...\n", 1, 3, "leads out"),
    (10, "...\n.S.\n...\n", 2, 2, "no pipe connects"),
    (10, "S", 1, 1, "no pipe connects"),
    (10, MAZE + "\nSample data:\nS7\nLJ\n", 6, None, "after it: Sample data:"),
    (10, "my maze\n" * 6 + MAZE, 6, None, "up to 5 lines"),
    (10, "OF-7\nOS.|\nOLJO\n", 3, 4, "cannot enter"),
    (10, "OF7O\nOS|O\nOLJ\n", 3, 4, "width of 3"),
    (10, "FSa7\nL--J\n", 1, 3, "unknown tile 'a'"),
    (10, "┌──S─┐\n│·ab·│\n└────┘\n", 2, 3, "unknown tile 'a'"),
    (10, "F7.\nLS7\n.LJ\n", 2, 2, "two loops"),
    *(
        (day, text, None, None, words)
        for day in (7, 10)
        for text, words in [
            ("Puzzle inputs differ by user.\n", "not logged in"),
            ("Come back, not before it unlocks\n", "too early"),
            ("404 Not Found", "failed download"),
            ("500 Internal Server Error\n", "failed download"),
            ("<!doctype html><html>" + "<p>text</p>" * 900, "web page"),
            ("version https://example.com/v1\noid sha256:4a2935c9\nsize 98\n", "first is: version"),
            ("-----BEGIN PGP MESSAGE-----\n\njA0E\n-----END PGP MESSAGE-----\n", "is: -----BEGIN"),
            ("ENC[data:4b]\n", "no line"),
            ("{\\rtf1\\ansi text}", "rich text"),
        ]
    ),
]


@pytest.mark.parametrize(
    ("day", "text", "line", "column", "words"), BROKEN, ids=lambda x: ascii(x)[-24:]
)
def test_cause_and_place(kernel, tmp_path, day, text, line, column, words):
    path = tmp_path / "input.txt"
    path.write_bytes(text.encode())
    utf16 = ("\ufeff" + text.removeprefix("\ufeff")).encode("utf-16-be")
    for source in [text, text.encode(), utf16, Dribble(text.encode(), 3), path]:
        error = error_of(day, source)
        assert (error.line, error.column) == (line, column)
        assert error.path == (str(path) if source is path else None)
        assert words in str(error)


def test_the_line_is_shown_with_a_caret(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.txt").write_bytes(b"23456 1\n\tAA\x1b[2J\xff 3\n")
    assert str(error_of(7, Path("in.txt"))).splitlines() == [
        "in.txt:2:4: unknown card '\\x1b'; the cards are 23456789TJQKA",
        "   AA\\x1b[2J\\xff 3",
        "     ^",
    ]


def test_a_long_line_is_clipped():
    assert error_of(10, "S7\n" + "\xa0" * 3_000_000 + "L?").column == 3_000_002
    _, shown, caret = str(error_of(10, "." * 500 + "?" + "." * 500)).splitlines()
    assert len(shown) < 100
    assert shown[caret.index("^")] == "?"


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.parametrize("name", ["input.txt", "input", "data/07", "C:\\aoc\\day10.in"])
def test_a_file_name_is_not_opened(day, name):
    assert "solve_file" in str(error_of(day, name))


def test_load_says_in_which_order_it_takes_its_arguments():
    with pytest.raises(TypeError, match=r"load\('input.txt', 10\)"):
        aoc23.load(10, Path("input.txt"))


def test_text_is_not_a_file_name():
    with pytest.raises(ValueError, match="not a file name"):
        aoc23.solve_file(7, HANDS)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (HANDS.encode("utf-16-le"), "without a byte order mark"),
        (HANDS.encode("utf-16")[:-1], "U+FFFD"),
        (gzip.compress(HANDS.encode(), mtime=0), "gzip"),
        (HANDS.encode() + b"\xa0", "not UTF-8"),
        (random.Random(1).randbytes(9000), "encrypted"),
        (HANDS + "\ud800", "line 7"),
        (io.TextIOWrapper(io.BytesIO(b"\x81"), "ascii"), "pass its path"),
    ],
    ids=["bare UTF-16", "cut UTF-16", "gzip", "Latin-1", "encrypted", "surrogate", "wrong codec"],
)
def test_bad_encodings(source, words):
    assert words in str(error_of(7, source))


@pytest.mark.parametrize(
    ("text", "words"), [("", "empty"), ("x y\n", "no line"), ("404 Not Found", "download")]
)
def test_load_says_when_it_cannot_tell_the_day(tmp_path, text, words):
    (tmp_path / "in").write_text(text)
    with pytest.raises(aoc23.InputError, match=words):
        aoc23.load(tmp_path / "in")


@pytest.mark.parametrize(("text", "place"), [(HANDS + "AA1KQ 3", (7, 3)), ("S7\nL?", (2, 2))])
def test_load_finds_the_fault_in_an_input_whose_day_it_told(tmp_path, text, place):
    (tmp_path / "in").write_text(text)
    with pytest.raises(aoc23.InputError, match="unknown") as caught:
        aoc23.load(tmp_path / "in")
    assert (caught.value.line, caught.value.column) == place


@pytest.mark.parametrize(
    "items", [[["23456", "1"]], [[["2"]]], ["23456 1", None]], ids=["fields", "3-D", "a gap"]
)
def test_an_array_of_anything_but_lines_or_characters(items):
    with pytest.raises(TypeError, match="each line"):
        aoc23.solve(7, np.array(items))


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_data_frame_is_no_source(library):
    frame = pytest.importorskip(library).DataFrame({"line": HANDS.splitlines()})
    with pytest.raises(TypeError, match="not DataFrame"):
        aoc23.solve(7, frame)


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.sampled
def test_no_byte_passes_for_another(kernel, day):
    """The kernels look bytes up by a part of their bits."""
    clean = aoc23.generate(day, 9, seed=1).encode()
    for place in range(24, 36):
        for byte in range(128):
            agrees_with_oracle(day, (clean[:place] + bytes([byte]) + clean[place + 1 :]).decode())


def agrees_with_oracle(day, text):
    with warnings.catch_warnings(record=True) as titles:
        warnings.simplefilter("always")
        try:
            answers = aoc23.solve(day, text)
        except aoc23.InputError:
            answers = None
    lines = oracle.lines_of(text)
    filled = [line for line in lines if line.strip(oracle.BLANKS + ',;"')]
    skipped, data = filled[: len(titles)], filled[len(titles) :]
    for line in skipped:  # or else any line could be dropped, and the oracle would follow
        symbols = oracle.CARDS if day == 7 else "LJFS"
        assert any(c.isalpha() and c.upper() not in symbols for c in line)
    try:
        expected = oracle.solve(day, "\n".join(lines[lines.index(data[0]) :]) if titles else text)
    except oracle.Refused:
        expected = None
    assert answers == expected


edits = st.tuples(
    st.integers(0, 999),
    st.integers(0, 3),
    st.text('2JAa09|-LF7S. \t\r\n,;"\0\x1a\xa0éx', max_size=3),
)


@settings(max_examples=400)
@pytest.mark.parametrize("day", SAMPLES)
@given(size=st.integers(2, 14), seed=st.integers(0, 99), damage=st.lists(edits, max_size=3))
@pytest.mark.sampled
def test_damaged_input_gives_the_oracles_answer_or_an_error(kernel, day, size, seed, damage):
    text = aoc23.generate(day, size, seed)
    for place, length, inserted in damage:
        place %= len(text) + 1
        text = text[:place] + inserted + text[place + length :]
    agrees_with_oracle(day, text)


@pytest.mark.parametrize(
    ("last_row", "column", "words"),
    [
        ("L,-J", 4, "separator"),
        ("L,,J", 3, "unknown tile"),
        ('L,-,"J', 5, "unknown tile"),
        ("L,-", 4, "width"),
        ("L,|,J", 3, "does not close"),
    ],
)
def test_a_fault_in_a_maze_from_a_spreadsheet_has_its_place(last_row, column, words):
    error = error_of(10, f"S,-,7\n|,.,|\n{last_row}\n")
    assert (error.line, error.column, words in str(error)) == (3, column, True)


@pytest.mark.parametrize(
    ("line", "may_be_a_title"),
    [("Tag 7", True), ("Hello 12", True), ("K3KXT 412", False), ("export default `23456 7", False)],
)
def test_a_line_that_holds_a_hand_is_never_to_be_deleted(line, may_be_a_title):
    assert ("is a title, delete it" in str(error_of(7, f"{line}\nAAKKQ 2\n"))) == may_be_a_title
