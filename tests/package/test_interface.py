"""Pins the two promises: a program that follows the manual keeps working, and pickles keep opening.

test_command.py does the same for the forms of the output.
"""

import inspect
import pickle
import re
import shutil
import subprocess
import sys
import typing
from operator import attrgetter
from pathlib import Path

import pytest
from helpers import HANDS, MAZE, ROOT, error_of, run

import aoc23
from aoc23 import _core

SIGNATURES = {
    "solve": "(day, source)",
    "solve_file": "(day, path)",
    "load": "(path, day=None)",
    "hand_type": "(cards, *, jokers=False)",
    "hand_strength": "(cards, *, jokers=False)",
    "generate": "(day, size=None, seed=None)",
    "check": "(day, solver, *, part=None, timeout=None, input=None, answer=None, sandbox=True)",
    "cases": "(day)",
    "Case": "(name, text, part1, part2)",
    "Failure": "(input, expected, got, explanation, twin=None, missed=None, surplus=None, "
    "survey=None)",
    "Mistake": "(name, explanation)",
    "diagnose": "(day, source, *, part, answer)",
    "Answers": "(part1, part2)",
    "Position": "(row, column)",
    "RankedHand": "(rank, cards, type, plays_as, bid, winnings, line)",
    "CamelCards": "(source)",
    "CamelCards.ranking": "(self, *, jokers=False)",
    "Ranking.containing": "(self, cards)",
    "Ranking.misordered": "(self, hands)",
    "PipeMaze": "(source)",
    "PipeMaze.expanded": "(self)",
    "PipeMaze.draw": "(self, ascii=False, color=False)",
    "PipeMaze.image": "(self, scale=None, inside=None, *, marked=None, marked_as='marked', "
    "xy=False)",
    "PipeMaze.compare": "(self, *, inside=None, loop=None, xy=False)",
    "_core.camel_cards": "(data, /)",
    "_core.pipe_maze": "(data, /)",
}
MEMBERS = {
    "CamelCards": "answers notes path ranking text",
    "Ranking": "containing count index misordered",
    "PipeMaze": (
        "answers compare draw expanded farthest image inside loop notes path regions shape "
        "start start_pipe text"
    ),
    "Comparison": "image",
    "Diagnosis": "correct mistakes",
}
BASES = {"InputError": ValueError, "InputWarning": UserWarning, "WrongAnswer": AssertionError}
ENUMS = {
    "HandType": (
        1,
        "HIGH_CARD ONE_PAIR TWO_PAIR THREE_OF_A_KIND FULL_HOUSE FOUR_OF_A_KIND FIVE_OF_A_KIND",
    ),
    "Region": (0, "OUTSIDE LOOP INSIDE"),
}
FLAGS = {
    "7": "--part --json --show --ascii --window -o --version",
    "generate": "--size --seed",
    "check": "--part --input --answer --timeout --json -o --run --no-sandbox",
    "cases": "",
    "diagnose": "--part --answer",
}


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def test_names():
    expected = {
        name for name in [*SIGNATURES, *MEMBERS, *BASES, *ENUMS, "Source"] if "." not in name
    }
    assert set(public(aoc23)) == set(aoc23.__all__) == expected
    for name, members in MEMBERS.items():
        assert public(getattr(aoc23, name)) == members.split()
    for name, base in BASES.items():
        assert issubclass(getattr(aoc23, name), base)
    for name, (first, members) in ENUMS.items():
        assert [(m, m.name) for m in getattr(aoc23, name)] == list(
            enumerate(members.split(), first)
        )


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    parameters = inspect.signature(attrgetter(name)(aoc23)).parameters.values()
    bare = inspect.Signature([p.replace(annotation=p.empty) for p in parameters])
    assert str(bare) == SIGNATURES[name]


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    options = run(command, "--help")[1].partition("options:")[2]
    assert re.findall(r"^  (-[-a-z]+)", options, re.MULTILINE) == ["-h", *FLAGS[command].split()]


def test_everything_has_a_docstring():
    members = [f"{name}.{member}" for name in MEMBERS for member in MEMBERS[name].split()]
    for name in {*aoc23.__all__, *members} - {"Source"}:
        doc = attrgetter(name)(aoc23).__doc__
        assert doc, name
        assert not doc.startswith(f"{name}("), "named tuples and dataclasses make one up"


def test_the_core_takes_text_or_bytes():
    assert _core.pipe_maze(MAZE) == _core.pipe_maze(MAZE.encode()) == (9, 4)
    assert _core.camel_cards("23456 7") == _core.camel_cards(bytearray(b"23456 7")) == (7, 7)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: aoc23.solve(8, HANDS), ValueError, "7 and 10"),
        (lambda: aoc23.generate(0), ValueError, "7 and 10"),
        (lambda: aoc23.diagnose(7, HANDS, part=3, answer=1), ValueError, "1 and 2"),
        (lambda: aoc23.check(7, [], part=1), ValueError, "empty"),
        (lambda: aoc23.solve("7", HANDS), TypeError, "int"),
        (lambda: aoc23.solve(7.0, HANDS), TypeError, "int"),
        (lambda: aoc23.solve(7, [1, 2]), TypeError, "each line"),
        (lambda: aoc23.solve(7, 0), TypeError, "not int"),
        (lambda: aoc23.solve_file(7, 0), TypeError, "not int"),
        (lambda: aoc23.solve_file(7, "no such file"), FileNotFoundError, "no such file"),
        (lambda: aoc23.hand_type(23456), TypeError, "str"),
        (lambda: aoc23.check(7, "./solver", part=1), TypeError, "as a list"),
        (lambda: _core.pipe_maze(None), TypeError, "bytes"),
    ],
)
def test_wrong_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call()


def copy_of(thing):
    copy = pickle.loads(pickle.dumps(thing))
    assert (type(copy), repr(copy), str(copy)) == (type(thing), repr(thing), str(thing))
    return copy


def test_results_puzzles_and_errors_pickle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cards, maze = aoc23.CamelCards(HANDS), aoc23.PipeMaze(MAZE)
    ranking, diagnosis = cards.ranking(jokers=True), aoc23.diagnose(10, MAZE, part=1, answer=18)
    for result in [cards.answers, ranking[::2], ranking[0], maze.loop, maze.regions, diagnosis]:
        assert copy_of(result) == result
    assert copy_of(cards).ranking(jokers=True) == ranking
    assert copy_of(maze).inside == maze.inside
    assert copy_of(error_of(7, HANDS + "?")).line == 7
    with pytest.raises(aoc23.WrongAnswer) as caught:
        aoc23.check(7, len, part=1)
    assert vars(copy_of(caught.value)) == vars(caught.value)


def test_a_pickled_slice_carries_only_its_rows():
    ranking = aoc23.CamelCards(aoc23.generate(7, seed=1)).ranking()
    assert len(pickle.dumps(ranking[500:490:-2])) < 1000
    assert copy_of(ranking[500:490:-2]) == list(ranking)[500:490:-2]
    assert copy_of(ranking[::-1]) == list(ranking)[::-1]


def test_pickles_of_version_1_0_open():
    """Version 1.0.0 wrote the file, from HANDS and MAZE."""
    stored = pickle.loads((ROOT / "tests/support/version-1.0.pickle").read_bytes())
    cards, maze = aoc23.CamelCards(HANDS), aoc23.PipeMaze(MAZE)
    ranking = cards.ranking(jokers=True)
    views = [cards.answers, ranking[::2], ranking[0], maze.loop, maze.inside[1:], maze.expanded()]
    assert stored["views"] == views
    assert list(map(repr, stored["views"])) == list(map(repr, views))
    assert maze.start in stored["views"][3]
    assert stored["views"][5][1::2, 1::2].image() == maze.regions.image()
    assert (stored["cards"].ranking(jokers=True), stored["maze"].inside) == (ranking, maze.inside)
    assert "the whole loop" in str(stored["diagnosis"])
    assert (stored["error"].line, stored["error"].column) == (7, 1)
    wrong = stored["wrong"]
    assert (wrong.got, wrong.expected, wrong.verdict, wrong.answer) == (8, 1, "wrong", None)


@pytest.mark.parametrize(
    ("module", "thing"),
    [
        ("aoc23._debug.report", aoc23.Failure("23456 1\n", 1, 2, "It is wrong.")),
        ("aoc23._debug.mistake", aoc23.Mistake("off by one", "It is off by one.")),
    ],
)
def test_a_list_that_version_1_stored_alone_opens(module, thing):
    stored = pickle.dumps([thing], protocol=0)
    old = stored.replace(b"caoc23\n", f"c{module}\n".encode())
    assert old != stored
    assert pickle.loads(old) == pickle.loads(stored) == [thing]


def test_type_hints_can_be_read():
    members = [f"{name}.{member}" for name in MEMBERS for member in MEMBERS[name].split()]
    constructors = ["CamelCards.__init__", "PipeMaze.__init__"]
    things = [attrgetter(name)(aoc23) for name in aoc23.__all__ + members + constructors]
    functions = [getattr(thing, "fget", getattr(thing, "func", thing)) for thing in things]
    ours = [f for f in functions if inspect.isfunction(f) and f.__module__.startswith("aoc23")]
    assert len(ours) > 20
    assert all("return" in typing.get_type_hints(function) for function in ours)


def test_an_unbuilt_clone_says_how_to_build(tmp_path):
    unbuilt = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(aoc23.__file__).parent, tmp_path / "aoc23", ignore=unbuilt)
    words = [sys.executable, "-S", "-m", "aoc23"]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert "pip install ." in done.stderr
    assert "circular" not in done.stderr
