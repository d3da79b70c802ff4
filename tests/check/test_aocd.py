"""A program that imports advent-of-code-data gets the real one, behind a guard.

To try another version, point AOC23_AOCD_PYTHON at a Python that has it.
"""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    SOLVER,
    notebook,
    one_run,
    quick_report,
    script,
    snapshot,
)
from helpers import posix_only

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("aocd"), reason="needs aocd")

COMMAND = [os.environ.get("AOC23_AOCD_PYTHON", sys.executable), "solve.py"]
PAGE = """<title>Day 7 - Advent of Code 2023</title><main><article><h2>--- Day 7: Ours ---</h2>
<pre><code>2345K 7</code></pre><code><em>7</em></code></article></main>"""


@pytest.fixture(autouse=True)
def cache(project, tmp_path, monkeypatch):
    """The user's input is in aocd's cache, and nowhere else. The cache is left as it is."""
    folder = tmp_path / "aocd" / "github.someone.1"
    folder.mkdir(parents=True)
    Path("input.txt").rename(folder / "2023_07_input.txt")
    (folder / "2023_07a_answer.txt").write_text("1")
    (folder / "2023_07_prose.1.html").write_text(PAGE)
    (folder / "2023_07_example_input.txt").write_text("2345K 7\n")
    monkeypatch.setenv("AOCD_DIR", str(folder.parent))
    before = snapshot(folder.parent)
    yield
    assert snapshot(folder.parent) == before


# So the guard is tried by itself: any attempt to connect is a crash, with a sandbox or without.
NO_NETWORK = """attempts = "socket.connect", "socket.getaddrinfo"
sys.addaudithook(lambda event, _: event in attempts and os._exit(9))
from aocd.models import Puzzle, User
"""
USES = {
    "data": "from aocd import data\nprint(total(data))",
    "get_data": "import aocd\nprint(total(aocd.get_data('my own token', 7, 2023)))",
    "submit": "from aocd import data, submit\nsubmit(total(data), 'b', session='my own token')",
    "submit with no part": "from aocd import data, submit\nsubmit(total(data))",
    "Puzzle": """puzzle = Puzzle(year=2023, day=7, user=User("my own token"))
if not puzzle.answered_b: puzzle.answer_b = total(puzzle.input_data)""",
    "another day too": """import aocd
aocd.submit(5, part=2, day=8, year=2023)
print(total(aocd.data))""",
    "utils and the path": """import aocd.utils
puzzle = Puzzle(2023, 7)
print(total(open(getattr(puzzle, "input_data_path", None) or puzzle.input_data_fname).read()))""",
    "the page of an unsolved puzzle": """Puzzle(2023, 7)._request_puzzle_page()
print(total(Puzzle(2023, 7).input_data))""",
    "examples": """puzzle = Puzzle(2023, 7)
example = puzzle.examples[0].input_data if hasattr(Puzzle, "examples") else puzzle.example_data
assert total(example) == 7
print(total(puzzle.input_data))""",
}


def last_line_of(solver):
    outcome = one_run(solver)
    assert not outcome.symptom
    return outcome.stdout.splitlines()[-1]


@pytest.mark.parametrize("use", USES)
@pytest.mark.sampled
def test_aocd_supplies_the_input_and_sends_nothing(use):
    script(NO_NETWORK + USES[use])
    assert last_line_of(COMMAND).split()[-1] == str(ANSWER)


def test_what_is_submitted_counts_and_not_what_is_printed():
    submits = "aocd.submit(total(aocd.data) + 1, 2)"
    found = quick_report(
        notebook(SOLVER, "import aocd", submits, "print('Part 2:', total(aocd.data))")
    )
    assert (found.verdict, found.answer) == ("wrong", ANSWER + 1)


@posix_only
def test_a_python_path_in_the_command_keeps_the_guard():
    script(NO_NETWORK + USES["submit"])
    assert last_line_of(["env", "PYTHONPATH=.", *COMMAND]).startswith("Submitted through aocd")


def test_a_program_needs_aocd_to_be_installed():
    assert "No module named 'aocd'" in one_run(script(USES["data"])).message


@posix_only
@pytest.mark.parametrize("imported", ["import aocd", ""], ids=["before", "within"])
def test_a_function_has_the_guard(imported):
    code = f"""{imported}
import aoc23
def solver(text):
    exec({NO_NETWORK!r}, globals())
    import aocd
    aocd.submit(total(text), "b", day=7, year=2023, session="my own token")
aoc23.check(7, solver, part=2, sandbox=False)"""
    assert subprocess.run([sys.executable, script(code)[-1]]).returncode == 0
