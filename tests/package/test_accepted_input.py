"""Files as people save them, from every kind of source."""

import array
import codecs
import gzip
import io
import mmap
import os
import pickle
import threading
import time
from operator import methodcaller
from unittest import mock

import numpy as np
import oracle
import pytest
from helpers import HANDS, MAZE, SAMPLES, Dribble, error_of

import aoc23
from aoc23 import _core


def each_line(pattern):
    return lambda text: "".join(pattern.format(line, *line.split()) for line in text.splitlines())


BOTH_DAYS = {
    "CRLF": each_line("{0}\r\n"),
    "CR": each_line("{0}\r"),
    "CR CR LF": each_line("{0}\r\r\n"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 1).replace("\n", "\r", 3),
    "no final newline": str.rstrip,
    "Ctrl-Z": lambda text: text + "\x1a",
    "Ctrl-Z on the last line": lambda text: text.rstrip() + "\x1a",
    "blank lines": each_line("\n \t\n{0}\n\n"),
    "many blank lines first": lambda text: "\r\n" * 3000 + text,
    "blanks around": each_line(" \t\xa0{0}\xa0 \n"),
    "lower case": str.lower,
}
DAY_7 = {
    "tabs": each_line("{1}\t{2}\n"),
    "aligned": each_line("{1}\xa0{2:>6}\n"),
    "commas": each_line("{1},{2}\n"),
    "semicolons and empty rows": each_line('{1} ; {2}\n;\n,,\n"",""\n'),
    "empty columns": each_line("{1},{2},\n"),
    "quoted empty columns": each_line('"{1}";"{2}";"";;\n'),
    "quotes": each_line('"{1}","{2}"\n'),
    "one field quoted": each_line('"{1}" {2}\n'),
    "leading zeros": each_line("{1} {2:0>30}\n"),
    "the longest line": lambda text: text.replace("\n", " " * 4088 + "\r\n", 1),
}
DAY_10 = {
    "marked up": lambda text: text.replace(".", "O", 2).replace(".", "i", 2),
    "drawn by draw()": lambda text: aoc23.PipeMaze(text).draw(),
    **{
        f"redrawn, style {style}": methodcaller("translate", str.maketrans("|-LJ7F.", glyphs))
        for style, glyphs in enumerate(["│─└┘┐┌·", "┃━┗┛┓┏█", "║═╚╝╗╔.", "|-╰╯╮╭."])
    },
}
FORMS = [
    pytest.param(day, change, id=f"day {day}, {name}")
    for day, own in [(7, DAY_7), (10, DAY_10)]
    for name, change in (BOTH_DAYS | own).items()
]


def sources_of(text, folder):
    path = folder / "ввод (2).TXT"
    yield text
    yield io.StringIO(text, newline="")
    if "\x1a" not in text:
        yield from [text.split("\n"), tuple(text.encode().splitlines(keepends=True))]
    for encoding in ["utf-8", "utf-16-le", "utf-16-be", "utf-8-sig"]:
        data = (("\ufeff" if "16" in encoding else "") + text).encode(encoding)
        path.write_bytes(data)
        yield from [data, bytearray(data), memoryview(data), io.BytesIO(data), path]
        yield from (Dribble(data, step) for step in (1, 7))
        with open(path, "rb") as binary, open(path, encoding="utf-8") as textual:
            yield from [binary, textual]


@pytest.mark.parametrize(("day", "change"), FORMS)
def test_untidy_input_gives_the_clean_answers(kernel, tmp_path, day, change):
    expected = oracle.solve(day, SAMPLES[day])
    for source in sources_of(change(SAMPLES[day]), tmp_path):
        assert aoc23.solve(day, source) == expected, source
    puzzle = aoc23.load(path := tmp_path / "ввод (2).TXT")
    assert (puzzle.answers, puzzle.path, puzzle.notes) == (expected, str(path), [])


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.parametrize("form", BOTH_DAYS)
def test_a_puzzle_has_its_tidy_text_and_its_notes(day, form):
    kind = aoc23.CamelCards if day == 7 else aoc23.PipeMaze
    with pytest.warns(aoc23.InputWarning):
        puzzle = kind("my input\n" + BOTH_DAYS[form](SAMPLES[day]))
    assert (puzzle.text, puzzle.path) == (SAMPLES[day], None)
    assert puzzle.notes == ["line 1: skipped a title line: my input"]


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.parametrize(
    "titles",
    [
        *["hand,bid\n", "# Мой ввод\r", "第十天的输入\n\nDay 7 and 10\n", "my input\n" * 5],
        *["Following: INPUT 2023\nTable 1\n", "------ input ------\nLoading.....\n"],
        *["Tasks 7\nDay07 2023\nHAND,BID\nDAY 7\nPART 1\n", "Maze ┌─────┐\n"],
        *["Silos of metal island\n", "OILS AND FOSSILS\n"],
    ],
)
def test_titles_are_skipped_with_a_warning(kernel, tmp_path, day, titles):
    for source in sources_of(titles + SAMPLES[day], tmp_path):
        with pytest.warns(aoc23.InputWarning, match="title") as caught:
            assert aoc23.solve(day, source) == oracle.solve(day, SAMPLES[day])
        assert len(caught) == len(list(filter(None, titles.splitlines())))
        assert caught[0].filename == __file__


# Many of their letters are tiles.
WORDS = ["Silos of metal island", "My solution", "Part 1: 6704", "----- notes -----"]


@pytest.mark.parametrize("words", WORDS)
@pytest.mark.parametrize("size", [8, 400])
def test_words_are_a_title_above_a_maze_and_refused_elsewhere(words, size):
    text = aoc23.generate(10, size, seed=1)
    with pytest.warns(aoc23.InputWarning) as caught:
        assert aoc23.solve(10, f"{words}\n{text}") == aoc23.solve(10, text)
    assert [str(note.message) for note in caught] == [f"line 1: skipped a title line: {words}"]

    rows = text.split()
    for above in (3, size):
        error = error_of(10, [*rows[:above], "", words, *rows[above:]])
        assert error.line == above + 2
        assert str(error).endswith(f"none within it or after it: {words}")


@pytest.mark.parametrize("rows", ["OFSO OLJO", "FOIL S7OO LJOO", "oil s7o ljo"])
def test_rows_that_spell_a_word_are_no_titles(rows):
    rows = rows.split()
    with pytest.warns(aoc23.InputWarning, match="my maze"):
        assert aoc23.PipeMaze(["my maze", *rows]).shape == (len(rows), len(rows[0]))


@pytest.mark.parametrize(("day", "size"), [(7, 20_000), (10, 400)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_titles_above_a_long_input(tmp_path, day, size, encoding):
    text = aoc23.generate(day, size, seed=1)
    (tmp_path / "in").write_text(f"my input\n{text}", encoding)
    with pytest.warns(aoc23.InputWarning):
        assert aoc23.solve_file(day, tmp_path / "in") == aoc23.solve(day, text)
    with pytest.warns(aoc23.InputWarning):
        assert aoc23.load(tmp_path / "in").answers == aoc23.solve(day, text)


def test_five_titles_cost_one_retry(tmp_path):
    (tmp_path / "in").write_text("my input\n" * 5 + MAZE)
    spy = mock.patch.object(_core, "pipe_maze", wraps=_core.pipe_maze)
    with spy as core, pytest.warns(aoc23.InputWarning):
        aoc23.solve_file(10, tmp_path / "in")
    assert core.call_count == 2


def test_a_loaded_puzzle_is_a_source():
    assert aoc23.solve(7, aoc23.CamelCards(HANDS)) == oracle.camel_cards(HANDS)
    assert aoc23.PipeMaze(aoc23.PipeMaze(MAZE)).answers == oracle.pipe_maze(MAZE)


def test_a_title_leaves_the_callers_buffer_and_the_line_numbers_alone():
    data = bytearray(b"my hands\r\n\n" + HANDS.encode())
    with pytest.warns(aoc23.InputWarning, match="line 1"):
        ranking = aoc23.CamelCards(data).ranking()
    assert sorted(row.line for row in ranking) == [3, 4, 5, 6, 7, 8]
    assert data.startswith(b"my hands")


@pytest.mark.parametrize("step", [1, 2, 3, 5, 11, 4097])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_read_may_end_anywhere(kernel, step, encoding):
    clean = aoc23.generate(7, 700, seed=step)
    text = clean.replace(" ", "\xa0").replace("\n", "\r\n")
    assert aoc23.solve(7, Dribble(text.encode(encoding), step)) == aoc23.solve(7, clean)
    with pytest.raises(aoc23.InputError, match="line 701, column 7"):
        aoc23.solve(7, Dribble(f"{text}23456\xa0é".encode(encoding), step))


def test_other_buffers_and_files(tmp_path):
    data = MAZE.encode()
    (tmp_path / "maze").write_bytes(data)
    (tmp_path / "maze.gz").write_bytes(gzip.compress(data))
    spread = np.repeat(np.frombuffer(data, np.uint8), 2)[::2]
    with (
        open(tmp_path / "maze", "rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped,
        gzip.open(tmp_path / "maze.gz") as packed,
    ):
        for source in [mapped, packed, spread, memoryview(spread), array.array("H", data), file]:
            assert aoc23.solve(10, source) == oracle.pipe_maze(MAZE)
        assert not file.closed


@pytest.mark.parametrize("dtype", ["U", "U99", "S", "S99", object])
def test_arrays_of_lines_or_characters(dtype):
    for day, puzzle in {7: aoc23.CamelCards, 10: aoc23.PipeMaze}.items():
        text = SAMPLES[day]
        grid = [list(line.ljust(10)) for line in text.splitlines()]
        for items in [text.splitlines(), text.splitlines(keepends=True), list(text), grid, text]:
            source = np.array(items, dtype)
            assert aoc23.solve(day, source) == puzzle(source).answers == oracle.solve(day, text)


def test_an_array_is_read_in_the_order_of_its_indexes():
    grid = np.array([list(row) for row in MAZE.split()], order="F")
    assert aoc23.PipeMaze(grid).draw() == aoc23.PipeMaze(MAZE).draw()


@pytest.mark.parametrize("dtype", [np.uint8, "S1"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_array_of_bytes_is_a_buffer(dtype, encoding):
    assert aoc23.solve(10, np.frombuffer(MAZE.encode(encoding), dtype)) == oracle.pipe_maze(MAZE)


@pytest.mark.parametrize("dtype", [None, object, "string", "category"])
def test_a_series_of_lines(dtype):
    series = pytest.importorskip("pandas").Series(HANDS.splitlines(), dtype=dtype, name="hand")
    assert repr(aoc23.CamelCards(series)) == repr(aoc23.CamelCards(HANDS))


@pytest.mark.parametrize("wrap", [codecs.getreader("utf-8"), io.TextIOWrapper, lambda file: file])
def test_a_file_is_read_from_where_it_stands(wrap):
    text = aoc23.generate(7, seed=1)
    file = wrap(io.BufferedReader(io.BytesIO(f"\ufeffAAAAA 1\n{text}".encode())))
    file.readline()
    assert aoc23.solve(7, file) == aoc23.solve(7, text)


def test_load_looks_past_any_number_of_blank_lines(tmp_path):
    (tmp_path / "in").write_bytes(("\ufeff" + "\n" * 600_000 + MAZE).encode())
    assert aoc23.load(tmp_path / "in").answers == oracle.pipe_maze(MAZE)


@pytest.mark.skipif(not hasattr(os, "set_blocking"), reason="no non-blocking pipes here")
@pytest.mark.parametrize("mode", ["rb", "r"])
def test_a_non_blocking_pipe_is_read_to_its_end(mode):
    reading, writing = os.pipe()
    os.set_blocking(reading, False)

    def write_slowly():
        with open(writing, "w", buffering=1) as pipe:
            for line in HANDS.splitlines(keepends=True):
                time.sleep(0.01)
                pipe.write(line)

    threading.Thread(target=write_slowly).start()
    with open(reading, mode) as pipe:
        assert aoc23.solve(7, pipe) == oracle.camel_cards(HANDS)
        assert not os.get_blocking(reading)


@pytest.mark.parametrize("separator", [*",;\t ", ", "])
@pytest.mark.parametrize("quoted", ["", "|-LJF.S"], ids=["plain", "all but numbers in quotes"])
@pytest.mark.parametrize("empty_cells", [0, 2])
def test_a_maze_from_a_spreadsheet(tmp_path, separator, quoted, empty_cells):
    cells = [[f'"{tile}"' if tile in quoted else tile for tile in row] for row in MAZE.split()]
    rows = [[*row, *[""] * empty_cells] for row in [[], *cells, []]]
    (path := tmp_path / "maze.csv").write_text("".join(f"{separator.join(row)}\n" for row in rows))
    assert aoc23.load(path).text == MAZE


def test_a_pickle_keeps_the_notes():
    with pytest.warns(aoc23.InputWarning):
        cards = aoc23.CamelCards(f"Day 7\n{HANDS}")
    assert pickle.loads(pickle.dumps(cards)).notes == cards.notes != []


def test_each_line_of_a_list_may_or_may_not_have_its_end():
    lines = ["23456 1", b"KK234 2\n", "", "\n", "AAAAA 3\r\n", "JJJJJ 4"]
    assert [row.line for row in aoc23.CamelCards(lines).ranking()] == [1, 2, 6, 5]
    assert aoc23.solve(7, lines) == aoc23.solve(7, tuple(lines)) == (29, 29)
