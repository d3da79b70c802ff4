"""A function runs in a process of its own, with all that it uses."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from checking import NO_SEARCH, OWN, SOLVER, needs_sandbox, quick_report, snapshot
from helpers import ROOT, flat, linux_only, posix_only

import aoc23
from aoc23_check.solver.outcome import Ending

pytestmark = pytest.mark.usefixtures("project")

CHECKS = """
if __name__ == "__main__":
    sys.path.append({support!r})
    {before}
    from checking import NO_SEARCH, quick_report
    {way}
    found = quick_report(solver, budget=NO_SEARCH | dict(timeout={timeout}), sandbox={sandbox})
    {after}
    print(found.verdict, found)
"""


SENT = "vars(os).pop('fork', None)"  # as on Windows
WITH_THREADS = "sys.modules['jax'] = type(sys)('jax')"
each_way = pytest.mark.parametrize(
    "way", [pytest.param("", marks=posix_only), SENT], ids=["forked", "sent"]
)


def checked_in_a_script(source, before="", timeout=None, way="", after="", sandbox=None):
    """Returns the verdict and the report. The script must leave its folder as it was."""
    head = f"{SOLVER}from pathlib import Path\n"
    support = str(ROOT / "tests/support")
    tail = CHECKS.format(**locals())
    Path("s.py").write_text(head + source + tail)
    files = snapshot(Path())
    done = subprocess.run(
        [sys.executable, "-B", "s.py"], capture_output=True, text=True, timeout=200
    )
    assert done.returncode == 0, done.stderr
    assert snapshot(Path()) == files
    return flat(done.stdout)


DEFINITIONS = """import dataclasses, enum, functools, typing
class Face(enum.Enum):
    JACK = J = ("J", 11)
    def __init__(self, label, strength): self.strength = strength
class Row(typing.NamedTuple):
    line: typing.NewType("Line", str)
@dataclasses.dataclass(frozen=True)
class Game:
    part: int
    def solve(self, text):
        seen.append(text)
        assert (len(seen), PARTS[self], Face.J.strength, is_ready) == (1, 2, 11, True)
        return total("\\n".join(Row(line).line for line in text.splitlines()))
PARTS, seen, is_ready, solver = {Game(2): 2}, [], False, Game(2).solve
"""
STALE = """import functools
@functools.cache
def error(n): return error(n - 1) if n else ERROR
ERROR = 1; error(2); ERROR = 0
def solver(text): return total(text) + error(2)
"""
CHAIN = """sys.setrecursionlimit(10**6)
chain = None
for _ in range(200_000): chain = [chain]
def solver(text): return total(text) + (chain is None)
"""


@posix_only
@pytest.mark.parametrize("way", ["", WITH_THREADS], ids=["plain", "beside threads"])
def test_each_run_starts_from_what_a_script_has_defined(way):
    assert checked_in_a_script(DEFINITIONS, "is_ready = True", way=way).startswith("right")


@each_way
def test_only_a_fork_keeps_a_stale_cache(way):
    assert checked_in_a_script(STALE, way=way).startswith("right" if way else "wrong")


@each_way
@pytest.mark.thorough
def test_deep_data_cannot_crash_the_caller(way):
    assert checked_in_a_script(CHAIN, way=way).startswith("unusable" if way else "right")


@posix_only
@pytest.mark.parametrize("sandbox", [None, False])
def test_what_the_caller_has_open_stays_as_it_was(tmp_path, sandbox):
    source = f"""import contextlib, logging, mmap, sqlite3
kept = Path({str(tmp_path)!r})
notes = open(kept / "notes", "w+"); notes.write("mine"); notes.flush()
mapped = mmap.mmap(notes.fileno(), 4); notes.write(", unsaved")
logging.basicConfig(filename=kept / "log")
best = sqlite3.connect(kept / "db", isolation_level=None)
best.executescript("pragma journal_mode=wal; create table t(a); insert into t values(1)")
def solver(text):
    assert mapped[:] == b"mine"
    print("run", file=notes, flush=True); mapped[:] = b"runs"; logging.error("run")
    with contextlib.suppress(sqlite3.Error): best.execute("insert into t values(2)")
    return total(text)"""
    after = "notes.flush(); assert best.execute('select * from t').fetchall() == [(1,)]"
    assert checked_in_a_script(source, after=after, sandbox=sandbox).startswith("right")
    assert (tmp_path / "notes").read_text() == "mine, unsaved"
    assert (tmp_path / "log").read_text() == ""


@posix_only
def test_a_file_that_was_open_is_never_read_as_empty():
    source = "file = open('input.txt')\nsolver = lambda text: total(text) + (not file.read())"
    said = checked_in_a_script(source)
    assert said.startswith("unusable")
    assert "was open before the check" in said


@posix_only
@pytest.mark.thorough
def test_a_fork_that_waits_for_lost_threads_is_not_blamed():
    source = "import time\nclass Mine: pass\nsolver = lambda text: time.sleep(9) or Mine"
    said = checked_in_a_script(source, timeout=0.5, way=WITH_THREADS)
    assert said.startswith("unusable")
    assert "cannot send the class `Mine`" in said


def test_a_module_that_does_not_load_again_is_not_blamed():
    Path("mine.py").write_text("import os\nassert 'LOADED' not in os.environ\ndef solve(_): pass")
    source = "from mine import solve as solver\nos.environ['LOADED'] = '1'"
    said = checked_in_a_script(source, way=SENT)
    assert said.startswith("unusable")
    assert "check failed around your code, with: AssertionError" in said


@linux_only
def test_a_full_disk_is_not_blamed():
    def solver(text):
        Path("/dev/full" if "22J45" in text else os.devnull).write_text(text)
        return aoc23.solve(7, text)

    with pytest.raises(OSError, match="no space left"):
        quick_report(solver, sandbox=False)


@each_way
@pytest.mark.thorough
def test_the_limit_on_recursion_goes_along(way):
    source = (
        "def depth(n): return n and depth(n - 1)\nsolver = lambda text: depth(1500) + total(text)"
    )
    assert checked_in_a_script(source, "sys.setrecursionlimit(2000)", way=way).startswith("right")


@each_way
def test_a_path_into_the_project_leads_to_the_copy(way):
    source = f"""HERE, name = Path(__file__).resolve().parent, os.path.abspath("input.txt")
def solver(text):
    for path in HERE / "a", name, {str(Path("b").resolve())!r}, "c":
        Path(path).write_bytes(text.encode())
    return total(Path("input.txt").read_text())"""
    assert checked_in_a_script(source, way=way).startswith("right")


@pytest.mark.parametrize("solver", ["mine.solve", "lambda text: mine.solve(text)"])
@pytest.mark.sampled
def test_a_module_is_imported_from_the_copy_and_then_made_as_it_is_now(solver):
    Path("mine.py").write_text(f"""{SOLVER}import threading
lock, error, MISSING = threading.Lock(), 1, object()
print("Part 2:", len(open("input.txt").read()))
def solve(text, cache=MISSING):
    with lock: return total(text) + error + (cache is not MISSING)""")
    said = checked_in_a_script(f"import mine\nsolver = {solver}", "mine.error = 0", way=SENT)
    assert said.split()[3] == "right"  # after what its own import has printed


@needs_sandbox
@each_way
@pytest.mark.parametrize("method", [None, "spawn", "forkserver"])
@pytest.mark.sampled
def test_a_pool_finds_its_worker_and_may_be_left_open(method, way):
    source = f"""import concurrent.futures as futures, multiprocessing
def solver(text):
    pool = futures.ProcessPoolExecutor(1, multiprocessing.get_context({method!r}))
    return pool.submit(total, text).result()"""
    way = way and WITH_THREADS
    assert checked_in_a_script(source, "solver('23456 1')", way=way).startswith("right")


@pytest.mark.parametrize(
    "source",
    [
        "def solver(text): return best and total(text)",
        "solver = (lambda best: lambda text: best and total(text))(best)",
        "class best: pass\ndef solver(text): return best and total(text)",
        "import typing\nbest = typing.NewType('best', str)\ndef solver(text: best): pass",
    ],
    ids=["global", "closure", "class", "new type"],
)
@pytest.mark.sampled
def test_what_cannot_be_sent_is_named(source):
    said = checked_in_a_script(
        f"import sqlite3\nbest = sqlite3.connect(':memory:')\n{source}", way=SENT
    )
    assert said.startswith("unusable")
    assert "`best`. You can check the notebook or the file" in said


@each_way
def test_a_crash_shows_its_line_and_how_to_step_through_it(way, monkeypatch):
    if way:
        monkeypatch.delattr(os, "fork", raising=False)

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
    ballast = b"x" * 3 * 10**8  # which is the caller's, and does not count

    def solver(text):
        time.sleep(0.1)
        hoard = ballast * 4 if text == OWN else b""
        while hoard:
            pass
        return aoc23.solve(7, text)

    found = quick_report(solver, own=OWN, budget=NO_SEARCH | {"timeout": 30})
    assert (found.verdict, found.finding.run.outcome.ending) == ("wrong", Ending.OUT_OF_MEMORY)
    assert "GB of memory" in flat(found)
    assert all(run.passed for run in found.runs if not run.is_own)


def test_the_caller_is_left_as_it_was(capsys):
    seen, before = [], (Path.cwd(), sys.stdout, dict(os.environ))

    def solver(text):
        seen.append(text)
        print(aoc23.check(7, len) or aoc23.solve(7, text).part2, file=sys.stderr)
        sys.exit(0)

    assert quick_report(solver, sandbox=False).verdict == "right"
    assert (seen, capsys.readouterr()) == ([], ("", ""))
    assert before == (Path.cwd(), sys.stdout, dict(os.environ))


@posix_only
def test_a_function_is_sent_if_its_fork_dies(monkeypatch):
    monkeypatch.setattr("aoc23_check.solver.python.entering.enter", lambda *_: os._exit(1))
    assert aoc23.check(7, lambda text: aoc23.solve(7, text).part1, part=1) > 5


def test_the_text_arrives_as_it_is_saved():
    own = OWN.replace("\n", "\r\n")
    found = quick_report(
        lambda text: aoc23.solve(7, text).part2 * (text != OWN), own=own.encode("utf-16")
    )
    assert found.verdict == "right"
