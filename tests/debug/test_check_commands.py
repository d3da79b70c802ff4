"""`check` on commands: getting the input in, and leaving the user's files alone."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import COMMAND, ROOT, finding, flat, heed_ctrl_c, linux_only, posix_only, run

import aoc23
from aoc23._debug.running import project_files as layout
from aoc23._debug.running import runner as trial
from aoc23._debug.running.command import trouble_of

pytestmark = pytest.mark.unsanitized

OWN = aoc23.generate(7, seed=9)
ANSWER = aoc23.solve(7, OWN).part2
PYTHON = [sys.executable, "-S"]
SOLVER = """import os, sys
def strength(line):
    hand = line[:5]
    groups = sorted(map(hand.count, set(hand) - {"J"}), reverse=True) or [0]
    groups[0] += hand.count("J")
    return groups, ["J23456789TQKA".index(card) for card in hand]
def total(text):
    ranked = enumerate(sorted(text.splitlines(), key=strength), 1)
    return sum(rank * int(line[6:]) for rank, line in ranked)
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """Checks that the files stay as they were, and that no scratch copy is left."""
    folder, temporary = tmp_path / "my project", tmp_path / "temporary 42"
    (folder / "day 7").mkdir(parents=True)
    temporary.mkdir()
    (folder / "day 7" / "input.txt").write_bytes(OWN.encode())
    monkeypatch.chdir(folder / "day 7")
    for name in ("TMPDIR", "TEMP"):
        monkeypatch.setenv(name, str(temporary))
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setattr(trial, "_QUICK", 0)
    # The search itself is tested on functions, which are far quicker to run.
    monkeypatch.setattr(
        "aoc23._debug.cards.search._inputs", lambda _: iter(["JKKK2 1\nQQQQ2 10\n"])
    )
    yield folder
    assert [path.read_bytes() for path in folder.rglob("input.txt")] in ([OWN.encode()], [])
    assert list(temporary.iterdir()) == []


def script(code):
    Path("solve.py").write_text(SOLVER + code, "utf-8")
    return [*PYTHON, "solve.py"]


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


READS_OWN = 'print(total(open("input.txt").read()))'


@pytest.mark.parametrize(
    ("code", "arguments"),
    [
        (READS_OWN, []),
        ("print(total(sys.stdin.read()), file=sys.stderr)", []),
        ("print(sys.argv[1], os.getcwd(), total(open(sys.argv[1][5:]).read()))", ["file={}"]),
        ('print(total(open(os.path.join(sys.path[0], "input.txt")).read()))', []),
        ('assert total(open("example").read()) == 5\n' + READS_OWN, []),
        ('assert total(open("example").read()) == 5\nprint(total(sys.stdin.read()))', []),
        (
            'print(total(open(sys.argv[1]).read()))\nopen(sys.argv[2], "w")',
            ["{}", "../answer"],
        ),
        ('print(total(open("../day 7/input.txt").read()))', []),
        (READS_OWN + '\nfor name in ("notes", "input.txt"): open(name, "w").write("x")', []),
    ],
    ids=[
        "own file",
        "stdin",
        "{}",
        "beside it",
        "example first",
        "example and stdin",
        "names its output",
        "through ..",
        "writes files",
    ],
)
@pytest.mark.parametrize("own", [None, Path("input.txt")], ids=["bare", "named"])
def test_the_input_gets_in(project, code, arguments, own):
    Path("example").write_text("23456 5\n")
    Path("notes").write_text("kept")
    Path("../answer").write_text("kept")
    Path("pyvenv.cfg").touch()
    command = script(code) + arguments
    before = snapshot(project)
    assert aoc23.check(7, command, part=2, input=own)
    assert snapshot(project) == before


def test_the_file_that_it_reads_is_found_among_others(project):
    (project / ".git").mkdir()
    (project / "inputs").mkdir()
    Path("input.txt").rename(project / "inputs" / "07.in")
    Path("other.txt").write_text(aoc23.generate(7, seed=1))
    script('print(total(open("../inputs/07.in").read()) + 1)')
    wrong = finding(7, [*PYTHON, os.path.abspath("solve.py")])
    assert (wrong.verdict, wrong.answer) == ("wrong", ANSWER + 1)
    assert f"reads {os.path.join('..', 'inputs', '07.in')}." in flat(wrong)


@posix_only
@pytest.mark.parametrize("named", ["input.txt", "../../private/07"])
def test_nothing_is_written_through_a_link(project, named):
    (project.parent / "private").mkdir()
    Path("input.txt").rename(project.parent / "private/07")
    Path("input.txt").symlink_to("../../private/07")
    Path("everything").symlink_to("..")
    Path("broken").symlink_to("nowhere")
    os.mkfifo("pipe")
    real = project.parent / "private/07"
    relink = f"\nos.remove('input.txt'); os.symlink({str(real)!r}, 'input.txt')"
    assert aoc23.check(7, script(READS_OWN + relink), part=2, input=Path(named))
    assert real.read_text() == OWN


@posix_only
def test_links_within_the_project_stay_links(project):
    for name in "abc":
        Path(name).mkdir()
        for other in set("abc") - {name}:
            Path(name, other).symlink_to(f"../{other}")
    Path("a/library.py").write_text(SOLVER)
    Path("a/main.py").write_text(
        f"from library import *\nopen(sys.path[0] + '/out', 'w')\n{READS_OWN}"
    )
    Path("solve.py").symlink_to("a/main.py")
    (project.parent / "shortcut").symlink_to(project)
    assert aoc23.check(7, [*PYTHON, project.parent / "shortcut/day 7/solve.py"], part=2)
    assert not Path("a/out").exists()


def test_the_home_folder_is_never_taken_for_the_project(project, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(project))
    (project / "download").write_text(OWN)
    assert [each.root for each in layout.layouts([project / "download"])] == [Path.cwd()]


def test_libraries_are_linked_and_caches_left_out(monkeypatch):
    monkeypatch.setattr(layout, "MOST_MEGABYTES", 1)
    for name in ["node_modules/big", "target/CACHEDIR.TAG", ".git/objects/big"]:
        Path(name).parent.mkdir(parents=True)
        Path(name).write_bytes(bytes(2 * 10**6))
    uses = 'assert os.path.exists("node_modules/big") or os.name == "nt"\n'
    assert aoc23.check(7, script(uses + READS_OWN), part=2)
    assert Path("node_modules/big").exists()


def test_a_project_too_large_to_copy(monkeypatch):
    monkeypatch.setattr(layout, "MOST_FILES", 1)
    Path("notes").write_text("kept")
    for own in [None, Path("input.txt")]:
        wrong = finding(7, script(READS_OWN), input=own)
        assert (wrong.verdict, "too large" in flat(wrong)) == ("unusable", True)
        command = script("open('notes', 'w'); print(total(sys.stdin.read()))")
        assert aoc23.check(7, command, part=2, input=own)
    assert Path("notes").read_text() == "kept"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (lambda: f"print(total(open({os.path.abspath('input.txt')!r}).read()))", "absolute path"),
        (lambda: f"print(total({OWN!r}))", "pasted into solve.py"),
        (lambda: "print(totl(sys.stdin.read()))", "NameError"),
        (lambda: "total(sys.stdin.read()); print(os.getcwd())", "No answer"),
    ],
    ids=["absolute", "pasted", "typo", "silent"],
)
def test_unusable_comes_with_its_cause(code, words):
    wrong = finding(7, script(code()), input=Path("input.txt"))
    assert (wrong.verdict, wrong.answer, words in flat(wrong)) == ("unusable", None, True)


def test_a_right_answer_and_then_an_error_is_fragile():
    wrong = finding(7, script(READS_OWN + "\nsys.exit('oh\\x1bno')"))
    assert (wrong.verdict, wrong.answer, wrong.got) == ("fragile", ANSWER, None)
    assert "oh\\x1bno" in str(wrong)


def test_ways_to_end_are_put_in_words():
    assert "access violation" in trouble_of(3221225477)
    assert "signal 11" in trouble_of(-11)


def test_the_command_line(project):
    command = script('print("Part 2:", total(open("input.txt").read()) + 1)')
    words = ["check", 7, "--part", 2, "--json", "-o", "failure.txt"]
    status, out, err = run(
        *words,
        "--",
        "python",
        *command[1:],
        env={"PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])},
    )
    report = json.loads(out)
    assert list(report) == ["day", "part", "verdict", "answer", "runs", "failures"]
    assert (status, report["verdict"], report["answer"]) == (1, "wrong", ANSWER + 1)
    assert "input.txt" in err
    first = report["failures"][0]
    assert list(first) == ["input", "expected", "got", "explanation"]
    assert first["got"] - 1 == first["expected"] == aoc23.solve_file(7, "failure.txt").part2
    assert run(*words[:-1], "input.txt", "--input", "input.txt", "--", *command)[:2] == (2, "")


def test_a_missing_command_or_input():
    status, _, err = run("check", 7, "--part", 1, "--", os.path.join("no", "such", "solver"))
    assert (status, "cannot run" in err) == (1, True)
    assert (
        json.loads(run("check", 7, "--part", 1, "--json", "--", "nosuch")[1])["verdict"]
        == "unusable"
    )
    assert "cannot read" in run("check", 7, "--part", 1, "--input", "none", "--", "nosuch")[2]
    assert run("check", 7, "--part", 1, "--input", "none", "--", "nosuch")[:2] == (1, "")


@pytest.mark.skipif(os.name != "nt", reason="only Windows has .cmd files")
def test_a_cmd_file_is_found():
    Path("runner.cmd").write_text("@" + subprocess.list2cmdline(script(READS_OWN)))
    assert aoc23.check(7, ["runner"], part=2)


def test_a_slow_run_is_not_called_wrong():
    code = 'text = open("input.txt").read()\nwhile len(text) > 5000: pass\nprint(total(text))'
    wrong = finding(
        7, script(code), input=Path("input.txt"), timeout=5 if "AOC23_EMULATED" in os.environ else 1
    )
    assert (wrong.verdict, "--timeout" in flat(wrong)) == ("unusable", True)


def assert_soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert condition()


def have_ended(file):
    def is_running(pid):
        try:
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()
        except OSError:
            return False

    return lambda: not any(map(is_running, file.read_text().split()))


@linux_only
def test_a_hung_command_is_ended_with_its_children(tmp_path):
    Path("input.txt").unlink()
    wrong = finding(
        7, ["sh", "-c", f"sleep 600 & echo $! >> '{tmp_path}/children'; yes noise"], timeout=0.2
    )
    assert wrong.got is None
    assert "timed out" in str(wrong)
    assert "noise" in str(wrong)
    assert len(str(wrong)) < 2000
    assert_soon(have_ended(tmp_path / "children"))


@linux_only
@pytest.mark.parametrize(("name", "status"), [("TERM", 143), ("INT", 130), ("KILL", -9)])
def test_nothing_outlives_the_command(tmp_path, name, status):
    code = f"echo $$ > '{tmp_path}/solver'; echo > input.txt; sleep 0.2; "
    code += f"kill -{name} $PPID; exec sleep 600"
    words = [*COMMAND, "check", "7", "--part", "1", "--", "sh", "-c", code]
    assert subprocess.run(words, preexec_fn=heed_ctrl_c, capture_output=True).returncode == status
    assert_soon(have_ended(tmp_path / "solver"))
    assert_soon(lambda: not any((tmp_path / "temporary 42").iterdir()))


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("flags", "status", "words"), [([], 0, ": right."), (["-DJOKER=11"], 1, "not weakest")]
)
def test_a_compiled_program_from_the_command_line(flags, status, words):
    subprocess.run(["cc", *flags, ROOT / "tests/native/solver.c", "-o", "solver"], check=True)
    done = run("check", 7, "--part", 2, "--", "./solver")
    assert (done[0], done[2], words in flat(done[1])) == (status, "", True)
