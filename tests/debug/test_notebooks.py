"""Notebooks as solvers, and how `check` shows in one."""

import json
import pickle
import sys
from pathlib import Path

import pytest
from checking import ANSWER, READS_OWN, SOLVER, quick_report, script, snapshot
from helpers import finding, flat

import aoc23

pytestmark = pytest.mark.usefixtures("project")

READ = 'text = open("input.txt").read()'


def notebook(*cells, name="day 7.ipynb"):
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    title = {"cell_type": "markdown", "metadata": {}, "source": "# Part 2: 12345"}
    made = [title, *(code | {"source": cell.splitlines(keepends=True)} for cell in cells)]
    Path(name).write_text(
        json.dumps({"cells": made, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    )
    return name


@pytest.mark.parametrize(
    "last",
    [
        "total(text)",
        "display(total(text))\npass",
        "%%time\nprint(total(text))",
        "%%capture out\nanswer = total(text)\nanswer + _ * 0",
        "%time answer = total(text)\nanswer",
        "for _ in [1]:\n    !touch made\n    %load_ext nothing\nfiles = !ls\ntotal?\ntotal(text)",
        'note = """\n%kept\n"""\nassert "%kept" in note\n(total(text)\n% 10**20)',
    ],
)
def test_a_notebook_runs_as_it_is_written(project, last):
    name = notebook("%matplotlib inline\n" + SOLVER, READ, "len(text)", "%%timeit\n1 / 0", last, "")
    before = snapshot(project)
    found = quick_report(name)
    assert (found.verdict, found.answer, "cell 5" in flat(found)) == ("right", ANSWER, True)
    assert snapshot(project) == before


@pytest.mark.parametrize("kind", ["notebook", "script"])
def test_a_file_runs_from_its_own_folder_and_may_check_itself(monkeypatch, kind):
    checks = "import aoc23\naoc23.check(7, 'nothing.ipynb')"
    Path("sibling.py").write_text(SOLVER)
    name = notebook("from sibling import *", READS_OWN, checks)
    if kind == "script":
        name = script(f"{READS_OWN}\n{checks}")[-1]
    monkeypatch.chdir("..")
    assert quick_report(Path("day 7", name)).answer == ANSWER


def test_a_crash_names_its_cell_and_line():
    said = flat(quick_report(notebook(READ, "{'2': 0}[text[0]]  # mine")))
    assert ("cell 2" in said, "# mine" in said, "notebook.py" in said) == (True, True, False)


def test_other_ways_to_give_a_notebook_are_told_this_one():
    name = notebook(SOLVER, READS_OWN, name="day7.ipynb")
    assert "check 7 -- day7.ipynb" in flat(quick_report([sys.executable, name]))
    assert ".ipynb" in flat(finding(7, lambda: 5))
    assert ".ipynb" in flat(finding(7, lambda _: aoc23.solve_file(7, "input.txt").part2))
    of_one_hand = flat(finding(7, lambda hand: aoc23.hand_type("".join(hand))))
    assert ("whole input" in of_one_hand, "list of lines" in of_one_hand) == (True, False)
    with pytest.raises(FileNotFoundError, match=r"missing\.ipynb"):
        aoc23.check(7, "missing.ipynb")


def shown_by(*cells):
    """The outputs of each cell, in a real kernel."""
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    book = nbformat.read(notebook(*cells), 4)
    nbclient.NotebookClient(book, timeout=200, allow_errors=True).execute()
    return [cell.outputs for cell in book.cells[1:]]


def test_how_check_shows_in_a_kernel():
    define = """import aoc23, sys
def noisy(text):
    display("NOISE")
    return aoc23.solve(7, text)
def only_ground(text):
    return sum(text.split()[r][c] == "." for r, c in aoc23.PipeMaze(text).inside)
def crashes(text):
    return {}["<b>"] if "JJJJJ" in text else aoc23.solve(7, text)"""
    _, right, maze, hands, plain = shown_by(
        define,
        "aoc23.check(7, noisy)",
        "aoc23.check(10, only_ground, part=2)",
        "aoc23.check(7, crashes, part=2)",
        "sys.modules['PIL'] = None\naoc23.check(10, only_ground, part=2)",
    )
    (sentence,) = right
    assert "part 2: right" in sentence.data["text/plain"]
    for page, error in (maze, hands, plain):
        assert (error.ename, len(error.traceback)) == ("WrongAnswer", 1)
        assert "_debug" not in json.dumps([page, error])
    assert maze[0].data["text/html"].count("data:image/png") == 2
    table = hands[0].data["text/html"]
    assert ("<table" in table, "&lt;b&gt;" in table) == (True, True)
    assert ("<pre" in plain[0].data["text/html"], "<img" in plain[0].data["text/html"]) == (
        True,
        False,
    )


def test_success_is_an_int_to_programs():
    runs = aoc23.check(7, lambda text: aoc23.solve(7, text))
    assert repr(runs) == json.dumps(runs) == str(int(runs))
    assert type(pickle.loads(pickle.dumps(runs))) is int
