"""Notebooks as solvers, and how `check` shows in one."""

import json
import re
import sys
import sysconfig
from itertools import accumulate, chain
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    HAS_SANDBOX,
    NO_SEARCH,
    OWN,
    READS_OWN,
    SOLVER,
    finding,
    notebook,
    one_run,
    quick_report,
    report,
    script,
    snapshot,
)
from helpers import flat, posix_only

import aoc23
from aoc23_check.cards.inputs import telling_probes
from aoc23_check.reading.printout import numbers_in, values_in

pytestmark = pytest.mark.usefixtures("project")

READ = 'text = open("input.txt").read()'


LAST_CELLS = [
    "total(text)",
    "display(total(text))\npass",
    "%%time\nprint(total(text))",
    "%%capture out\nanswer = total(text)\nanswer + _ * 0",
    "%time answer = total(text)\nanswer",
    "for _ in [1]:\n    !touch made\n    %load_ext nothing\ntotal?\ntotal(text)",
    'note = """\n%kept\n"""\nassert "%kept" in note\n(total(text)\n% 10**20)',
]


def cells_with_the_answer(outcome):
    assert not outcome.cell_errors
    return {number.context.cell for number in numbers_in(outcome) if number.value == ANSWER}


@pytest.mark.thorough
def test_a_notebook_runs_as_it_is_written(project):
    first = "%matplotlib inline\n" + SOLVER, READ, "len(text)", "%%timeit\n1 / 0"
    name = notebook(*first, *LAST_CELLS, "")
    before = snapshot(project)
    found = quick_report(name)
    assert (found.verdict, found.answer) == ("right", ANSWER)
    assert cells_with_the_answer(found.own.outcome) == set(range(5, 5 + len(LAST_CELLS)))
    assert snapshot(project) == before


@pytest.mark.parametrize("kind", ["notebook", "script"])
@pytest.mark.sampled
def test_a_file_runs_from_its_own_folder_and_may_check_itself(monkeypatch, kind):
    checks = "import aoc23\naoc23.check(7, 'nothing.ipynb')"
    Path("sibling.py").write_text(SOLVER)
    name = notebook("from sibling import *", READS_OWN, checks)
    if kind == "script":
        name = script(f"{READS_OWN}\n{checks}")[-1]
    monkeypatch.chdir("..")
    assert quick_report(Path("day 7", name)).answer == ANSWER


def test_a_run_goes_on_after_a_cell_that_raises():
    outcome = one_run(notebook(SOLVER, "{}['2']  # mine", READS_OWN))
    ((cell, name, trace),) = outcome.cell_errors
    assert (cell, name) == (2, "KeyError")
    assert "# mine" in trace
    assert "aoc23_check" not in trace
    assert ANSWER in values_in(outcome)


def test_a_crash_names_its_cell_and_line():
    found = quick_report(notebook(READ, "ranks = {'2': 0}\nranks[text[:3]]  # mine"))
    assert "fails on every input" in found.words
    assert "cell 2, which begins `ranks = {'2': 0}`" in flat(found)
    assert "# mine" in flat(found)
    assert "aoc23_check" not in flat(found)


GROUPS_OF_CELLS = [
    ["%run more/helpers.py", READ, "helped(text)"],
    ["%cd more", 'total(open("../input.txt").read())', "%cd ..", READS_OWN],
    [f"%%writefile more/stale.py\n{SOLVER}", READ, "import more.stale\nmore.stale.total(text)"],
    ["!pip install \\\n  nothing", "%pip install nothing", "%%bash\nexit 1", READS_OWN],
    ["import asyncio\nawait asyncio.sleep(0)\nget_ipython().run_cell('x = 1')\n" + READS_OWN],
    [READ, "from IPython.display import Markdown\nMarkdown(f'Part 2: **{total(text)}**')"],
    [READ, "from IPython.display import HTML\ndisplay(HTML(f'<h2>{total(text)}</h2>'))"],
    [READ, "display({'text/markdown': f'*{total(text)}*'}, raw=True)"],
    [READ, "%autosave 60\n%pylab inline --no-import-all\n%unheard_of\ntotal(text)"],
    ["!!echo 5", "%%sx\necho 6", "%sx echo 7", READS_OWN],
    *([["lines = !cat input.txt", "total(lines.n)"]] if HAS_SANDBOX else []),
]


@pytest.mark.thorough
def test_a_cell_means_what_it_does_in_ipython(project):
    Path("more").mkdir()
    Path("more/helpers.py").write_text(f"{SOLVER}\nhelped = total")
    Path("more/stale.py").write_text("total = len")
    name = notebook(SOLVER, *chain.from_iterable(GROUPS_OF_CELLS))
    before = snapshot(project)
    outcome = one_run(name)
    ends = set(accumulate(map(len, GROUPS_OF_CELLS), initial=1)) - {1}
    assert cells_with_the_answer(outcome) >= ends
    assert not {5, 6} & set(values_in(outcome))  # which the shell would have printed
    assert snapshot(project) == before


@pytest.mark.thorough
def test_a_line_that_was_left_out_is_named():
    assert "!unzip data.zip" in flat(quick_report(notebook("!unzip data.zip", "open('data')")))


def test_without_ipython_the_report_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "IPython", None)
    assert "-m pip install ipython" in str(quick_report(notebook(SOLVER, READS_OWN)))


def test_another_language_is_refused_by_name():
    name = notebook("f(x) = x", metadata={"kernelspec": {"language": "julia"}})
    assert "This notebook is in julia" in quick_report(name).words


@pytest.mark.parametrize("content", ["", "[]", '{"cells": 5}'])
def test_a_file_that_is_no_notebook(content):
    Path("broken.ipynb").write_text(content)
    with pytest.raises(OSError, match="no notebook"):
        aoc23.check(7, "broken.ipynb")


SCRATCH_CELLS = ["txet", "text.splitlines()[700]", "data = open('day08.txt').read()", "len(data)"]


@pytest.mark.parametrize(("error", "verdict"), [(0, "right"), (1, "wrong")])
@pytest.mark.thorough
def test_scratch_cells_that_raise_are_not_blamed(error, verdict):
    defines = f"{SOLVER}\nassert total('2345K 1') == 6440"
    cells = [defines, READ, *SCRATCH_CELLS, "data = text", f"total(data) + {error}", "1 / 0"]
    found = quick_report(notebook(*cells))
    assert (found.verdict, found.answer) == (verdict, ANSWER + error)


@pytest.mark.parametrize(
    "cells",
    [
        ["answer = total(text) // is_fine", "answer"],
        ["answer = 0", "for _ in [1]:\n    answer += total(text) // is_fine", "answer"],
        ["found = [0]", "found.append(total(text) // is_fine)", "last = found[-1]", "last"],
    ],
    ids=["missing", "half done", "changed in place"],
)
@pytest.mark.thorough
def test_the_error_behind_a_bad_answer_is_the_failure(cells):
    is_fine = f"is_fine = text != {OWN[:11]!r} + text[11:]"
    found = quick_report(notebook(SOLVER, READ, "txet", is_fine, *cells))
    assert (found.verdict, found.answer) == ("wrong", None if len(cells) == 2 else 0)
    assert "ZeroDivisionError" in str(found)
    assert "txet" not in str(found)


@pytest.mark.thorough
def test_cells_out_of_order_are_told_at_once():
    found = report(7, notebook(READ, "total(text)", SOLVER))
    assert "NameError" in str(found)
    assert "from the top" in flat(found)
    assert found.run_count <= 10


def test_an_input_that_is_pasted_into_a_cell():
    Path("input.txt").unlink()
    found = quick_report(notebook(SOLVER, f"text = '''{OWN}'''", "total(text)"))
    assert (found.verdict, found.answer) == ("right", ANSWER)


@posix_only
@pytest.mark.thorough
def test_libraries_load_once_and_nothing_else_carries_over(tmp_path):
    Path("mine.py").write_text(READ)
    log = tmp_path / "log"
    cells = [
        f"import sys\nprint('wave' in sys.modules, file=open({str(log)!r}, 'a'), flush=True)",
        "import wave, mine\nassert not hasattr(wave, 'mark')\nwave.mark = 1\ntotal(mine.text)",
    ]
    assert quick_report(notebook(SOLVER, *cells), sandbox=False).verdict == "right"
    first, *later = log.read_text().split()
    assert (first, set(later)) == ("False", {"True"})


@posix_only
@pytest.mark.parametrize("reads", [READ, "from aocd import data as text"])
@pytest.mark.thorough
def test_a_library_that_reads_the_input_as_it_loads_is_loaded_afresh(tmp_path, monkeypatch, reads):
    scheme = sysconfig.get_preferred_scheme("user")
    packages = Path(sysconfig.get_path("purelib", scheme, {"userbase": str(tmp_path)}))
    packages.mkdir(parents=True)
    (packages / "helper.py").write_text(reads)
    monkeypatch.setenv("PYTHONUSERBASE", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(packages))
    assert quick_report(notebook(SOLVER, "import helper\ntotal(helper.text)")).verdict == "right"


@posix_only
@pytest.mark.thorough
def test_a_cell_that_hangs_is_ended_and_the_next_input_runs():
    probe = telling_probes(OWN)[1]
    hangs = f"import time\nif text == {probe!r}: time.sleep(600)"
    budget = NO_SEARCH | {"timeout": 1}
    found = report(7, notebook(SOLVER, READ, hangs, "total(text)"), budget=budget)
    assert found.verdict == "fragile"
    assert found.finding.run.outcome.timed_out


def test_other_ways_to_give_a_notebook_are_told_this_one():
    name = notebook(SOLVER, READS_OWN, name="day7.ipynb")
    assert quick_report([sys.executable, name]).verdict == "unusable"
    assert ".ipynb" in flat(finding(7, lambda: 5))
    assert ".ipynb" in flat(finding(7, lambda _: aoc23.solve_file(7, "input.txt").part2))
    assert "text.splitlines()" in flat(finding(7, lambda lines: lines[0].split()[1]))
    with pytest.raises(FileNotFoundError, match=r"missing\.ipynb"):
        aoc23.check(7, "missing.ipynb")


def shown_by(*cells, edit=str, messages=None):
    """Returns the outputs of each cell in a real kernel. `edit` changes cells after the save."""
    nbclient = pytest.importorskip("nbclient")
    book = pytest.importorskip("nbformat").read(notebook(*cells), 4)
    for cell in book.cells:
        cell.source = edit(cell.source)

    class Client(nbclient.NotebookClient):
        def process_message(self, message, *others):
            if messages is not None:
                messages.append(message["msg_type"])
            return super().process_message(message, *others)

    Client(book, timeout=200, allow_errors=True).execute()
    # Progress leaves an empty output behind.
    return [[each for each in cell.outputs if each.get("data", True)] for cell in book.cells[1:]]


@pytest.mark.thorough
def test_progress_shows_in_the_cell_and_goes_away():
    messages = []
    slow = "aoc23.check(7, lambda text: time.sleep(0.04) or aoc23.solve(7, text))"
    _, (only_output,) = shown_by("import aoc23, time", slow, messages=messages)
    assert messages.count("update_display_data") >= 3
    assert only_output.output_type == "execute_result"


@pytest.mark.parametrize("is_saved", [True, False])
@pytest.mark.thorough
def test_work_that_is_not_saved_is_noticed(is_saved):
    cells = [SOLVER, READ, "total(text) + 1", "import aoc23\naoc23.check(7, 'day 7.ipynb', part=2)"]
    edit = str if is_saved else lambda source: source.replace("(text) + 1", "(text)")
    page, _ = shown_by(*cells, edit=edit)[-1]
    assert ("not saved" in page.data["text/html"]) != is_saved


@pytest.mark.thorough
def test_a_notebook_that_shows_its_maze_is_told_that_it_is_wrong():
    Path("maze.txt").write_text(aoc23.generate(10, 30, 1))
    wrong = "import aoc23\nprint('Part 2:', aoc23.solve_file(10, 'maze.txt').part2 + 1)"
    views = "aoc23.load('maze.txt')", "aoc23.solve_file(10, 'maze.txt')"
    *_, (page, error) = shown_by(wrong, *views, "aoc23.check(10, 'day 7.ipynb')")
    assert ("part 2: wrong" in page.data["text/html"], error.ename) == (True, "WrongAnswer")


@pytest.mark.thorough
def test_how_check_shows_in_a_kernel():
    define = """import aoc23, logging, sys
logging.basicConfig()
def noisy(text):
    display("NOISE"); logging.error("NOISE")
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
        assert "aoc23_check" not in json.dumps([page, error])
    assert maze[0].data["text/html"].count("data:image/png") == 2
    assert "<h3>Day 10, part 2: wrong</h3>" in maze[0].data["text/html"]
    assert re.search(r"<pre>[-|LJ7FS.\n]+</pre>", maze[0].data["text/html"])
    table = hands[0].data["text/html"]
    assert "<table" in table
    assert "&lt;b&gt;" in table
    assert "Cell In[1]" in table
    assert "<pre" in plain[0].data["text/html"]
    assert "<img" not in plain[0].data["text/html"]
