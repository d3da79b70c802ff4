"""A function runs in a process of its own, with all that it uses."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from checking import NO_SEARCH, OWN, SOLVER, needs_sandbox, quick_report, snapshot
from helpers import ROOT, flat, posix_only

import aoc23
from aoc23_check.solver.outcome import Ending

pytestmark = pytest.mark.usefixtures("project")

CHECKS = """
if __name__ == "__main__":
    sys.path.append({support!r})
    {before}
    from checking import NO_SEARCH, quick_report
    found = quick_report(solver, budget=NO_SEARCH | dict(timeout={timeout}))
    print(found.verdict, found)
"""


def checked_in_a_script(source, before="", timeout=None):
    """Returns the verdict and the report. The script must leave its folder as it was."""
    head = f"{SOLVER}from pathlib import Path\n"
    tail = CHECKS.format(support=str(ROOT / "tests/support"), before=before, timeout=timeout)
    Path("s.py").write_text(head + source + tail)
    files = snapshot(Path())
    done = subprocess.run(
        [sys.executable, "-B", "s.py"], capture_output=True, text=True, timeout=200
    )
    assert done.returncode == 0, done.stderr
    assert snapshot(Path()) == files
    return flat(done.stdout)


DEFINITIONS = """import collections, dataclasses, enum, functools
Row = collections.namedtuple("Row", "line")
class Rules(enum.Enum): JOKERS = 2
@functools.cache
def depth(n): return n and depth(n - 1) + 1
@dataclasses.dataclass
class Game:
    rules: Rules
    @functools.cached_property
    def part(self): return self.rules.value
    def solve(self, text):
        seen.append(text)
        assert (len(seen), depth(3), self.part, is_ready) == (1, 3, 2, True)
        return total("\\n".join(Row(line).line for line in text.splitlines()))
seen, is_ready, solver = [], False, Game(Rules.JOKERS).solve
"""


def test_each_run_starts_from_what_a_script_has_defined():
    assert checked_in_a_script(DEFINITIONS, before="is_ready = True").startswith("right")


@pytest.mark.thorough
def test_the_limit_on_recursion_goes_along():
    source = (
        "def depth(n): return n and depth(n - 1)\nsolver = lambda text: depth(1500) + total(text)"
    )
    assert checked_in_a_script(source, "sys.setrecursionlimit(2000)").startswith("right")


def test_a_path_into_the_project_leads_to_the_copy():
    source = f"""HERE, name = Path(__file__).resolve().parent, os.path.abspath("input.txt")
def solver(text):
    for path in HERE / "a", name, {str(Path("b").resolve())!r}, "c":
        Path(path).write_bytes(text.encode())
    return total(Path("input.txt").read_text())"""
    assert checked_in_a_script(source).startswith("right")


@pytest.mark.parametrize("solver", ["mine.solve", "lambda text: mine.solve(text)"])
@pytest.mark.sampled
def test_a_module_is_imported_from_the_copy_and_then_made_as_it_is_now(solver):
    Path("mine.py").write_text(f"""{SOLVER}import threading
lock, error = threading.Lock(), 1
print("Part 2:", len(open("input.txt").read()))
def solve(text):
    with lock: return total(text) + error""")
    said = checked_in_a_script(f"import mine\nsolver = {solver}", "mine.error = 0")
    assert said.split()[3] == "right"  # after what its own import has printed


@needs_sandbox
@pytest.mark.parametrize("method", [None, "spawn"])
@pytest.mark.sampled
def test_a_pool_finds_its_worker_and_may_be_left_open(method):
    source = f"""import concurrent.futures as futures, multiprocessing
def solver(text):
    pool = futures.ProcessPoolExecutor(1, multiprocessing.get_context({method!r}))
    return pool.submit(total, text).result()"""
    assert checked_in_a_script(source).startswith("right")


@pytest.mark.parametrize(
    "source",
    [
        "def solver(text): return best and total(text)",
        "solver = (lambda best: lambda text: best and total(text))(best)",
        "class Game:\n    def __call__(self, text): pass\nsolver = Game(); solver.best = best",
    ],
    ids=["global", "closure", "attribute"],
)
@pytest.mark.sampled
def test_what_cannot_be_sent_is_named(source):
    said = checked_in_a_script(f"import sqlite3\nbest = sqlite3.connect(':memory:')\n{source}")
    assert said.startswith("unusable")
    assert "the variable `best`" in said


def test_a_crash_shows_its_line_and_how_to_step_through_it():
    def part2(text):
        return aoc23.solve(7, text).part2 // ("22J" not in text)  # mine

    found = quick_report(part2)
    assert (found.verdict, found.failures[0].got) == ("wrong", None)
    for words in ("ZeroDivisionError", "test_functions.py", "# mine"):
        assert words in found.in_full
    assert "sandbox" not in found.in_full
    assert found.in_full.endswith("part2(wrong.input)")


@posix_only
@pytest.mark.thorough
def test_a_crash_in_c_is_a_verdict():
    source = "import ctypes\nsolver = lambda text: ctypes.string_at(0)"
    assert "signal 11" in checked_in_a_script(source)


@pytest.mark.thorough
def test_a_function_that_waits_for_ever_is_stopped():
    timeout = 10 if "AOC23_EMULATED" in os.environ else 1
    source = """import queue
def solver(text): return queue.Queue().get() if "22J45" in text else total(text)"""
    found = checked_in_a_script(source, timeout=timeout)
    assert f"still running after {timeout} s" in found


@posix_only
@pytest.mark.thorough
def test_a_run_that_hoards_memory_is_stopped(monkeypatch):
    monkeypatch.setattr("aoc23_check.solver.children._MOST_MEMORY", 10**8)

    def solver(text):
        hoard = b"x" * 11 * 10**7 if text == OWN else b""
        while hoard:
            pass
        return aoc23.solve(7, text)

    found = quick_report(solver, own=OWN, budget=NO_SEARCH | {"timeout": 30})
    assert (found.verdict, found.finding.run.outcome.ending) == ("wrong", Ending.OUT_OF_MEMORY)
    assert "0.1 GB of memory" in flat(found)


def test_the_caller_is_left_as_it_was(capsys):
    seen, before = [], (Path.cwd(), sys.stdout, dict(os.environ))

    def solver(text):
        seen.append(text)
        print(aoc23.check(7, len) or aoc23.solve(7, text).part2, file=sys.stderr)
        sys.exit(0)

    assert quick_report(solver, sandbox=False).verdict == "right"
    assert (seen, capsys.readouterr()) == ([], ("", ""))
    assert before == (Path.cwd(), sys.stdout, dict(os.environ))


def test_the_text_arrives_as_it_is_saved():
    own = OWN.replace("\n", "\r\n")
    found = quick_report(
        lambda text: aoc23.solve(7, text).part2 * (text != OWN), own=own.encode("utf-16")
    )
    assert found.verdict == "right"
