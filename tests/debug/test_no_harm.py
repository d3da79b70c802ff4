"""After `check`, the user's project is as one run by hand would have left it."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from checking import ANSWER, OWN, PYTHON, READS_OWN, SOLVER, quick_report, script, snapshot
from helpers import COMMAND, flat, heed_ctrl_c, linux_only, posix_only

from aoc23._debug.running.project_files import MOST_MEGABYTES
from aoc23._debug.running.runner import Budget

pytestmark = pytest.mark.usefixtures("project")

NAMED = Path("input.txt")
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def shell_script(path, *lines):
    Path(path).write_text("\n".join(["#!/bin/sh", "set -e", *lines]))
    Path(path).chmod(0o755)


def solving():
    return " ".join(f"'{word}'" for word in script(READS_OWN))


def assert_unharmed(top, command, verdict="right", **options):
    before = snapshot(top)
    found = quick_report(command, **options)
    assert (found.verdict, snapshot(top) == before) == (verdict, True), str(found)
    return found


@posix_only
@pytest.mark.parametrize("how", ["relative", "absolute", "link"])
@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
def test_a_script_that_overwrites_the_input_runs_from_the_copy(project, how, own):
    goes_home = 'cd "$(dirname "$(readlink -f "$0")")/day 7"'
    shell_script("../run", goes_home, "cat > input.txt", solving())
    Path("link").symlink_to(project / "run")
    program = {"relative": "../run", "absolute": project / "run", "link": "./link"}[how]
    assert_unharmed(project, [program], own=own)


def test_a_path_of_the_project_in_a_flag_or_a_variable_leads_to_the_copy(project, monkeypatch):
    monkeypatch.setenv("NOTES", str(Path("notes").resolve()))
    writes = '\nopen(sys.argv[1][6:], "w"); open(os.environ["NOTES"], "w")'
    assert_unharmed(project, [*script(READS_OWN + writes), f"--out={Path('answer').resolve()}"])


@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
def test_a_command_that_writes_to_the_real_project_gets_only_its_owners_input(own):
    real = str(Path("answers").resolve())
    found = quick_report(
        script(f"print(total(sys.stdin.read()), file=open({real!r}, 'a'))"), own=own
    )
    assert (found.verdict, "answers" in flat(found)) == ("unusable", True)
    assert set(Path("answers").read_text().split()) == {str(ANSWER)}


@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
def test_a_real_file_that_is_written_only_on_a_change_ends_as_it_was(own):
    real = Path("answer").resolve()
    real.write_text(str(ANSWER))
    code = f"""answer = str(total(open("input.txt").read()))
if open({str(real)!r}).read() != answer: open({str(real)!r}, "w").write(answer)
print(answer)"""
    assert (quick_report(script(code), own=own).verdict, real.read_text()) == (
        "unusable",
        str(ANSWER),
    )


def test_a_file_that_is_saved_meanwhile_is_no_harm():
    real = str(Path("saved").resolve())
    command = script(f"if not os.path.exists({real!r}): open({real!r}, 'w')\n{READS_OWN}")
    assert quick_report(command).verdict == "right"


@posix_only
@needs_git
@pytest.mark.parametrize("kind", ["repository", "worktree", "hook"])
def test_git_has_a_top_level_but_no_way_to_the_real_history(project, monkeypatch, kind):
    git = "git -c user.name=A -c user.email=a@example.invalid"
    top = 'cd "$(git rev-parse --show-toplevel)/day 7"'
    shell_script("run", top, solving(), f"git add . && {git} commit -qm again")
    setup = f"git init -q && git add . && {git} commit -qm one && git worktree add -q ../other"
    subprocess.run(setup, shell=True, cwd=project, check=True)
    if kind == "worktree":
        monkeypatch.chdir(project.parent / "other/day 7")
    if kind == "hook":
        monkeypatch.setenv("GIT_DIR", str(project / ".git"))
    before = snapshot(project.parent)
    assert quick_report(["./run"], own=NAMED).verdict in ("right", "fragile")
    assert snapshot(project.parent) == before


def test_tokens_and_shared_build_folders_are_out_of_reach(tmp_path, monkeypatch):
    for name in ("AOC_SESSION", "AOCD_DIR", "AOCD_CONFIG_DIR", "CARGO_TARGET_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "mine"))
    code = 'assert not any(value.endswith("mine") for value in os.environ.values())\n'
    assert quick_report(script(code + READS_OWN)).verdict == "right"


@linux_only
@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
def test_each_input_is_newer_by_whole_seconds(own):
    Path("another.txt").write_text(OWN[:-2] + "\n")
    is_stale = "[ ! -e built ] || [ $(stat -c %Y input.txt) -gt $(stat -c %Y built) ]"
    script('print(total(open("built").read()))')
    shell_script("run", f"if {is_stale}; then cp input.txt built; fi", f"'{PYTHON[0]}' solve.py")
    found = quick_report(["./run"], own=own)
    assert (found.verdict, found.answer) == ("right", ANSWER)


@pytest.mark.parametrize("crash", ["1 / 0", "import nothing_here", "open('../nothing.txt')"])
def test_a_crash_copies_no_neighbour(project, tmp_path, crash):
    (project / "neighbour").mkdir()
    seen = str(tmp_path / "seen")
    found = quick_report(script(f"if os.path.exists('../neighbour'): open({seen!r}, 'w')\n{crash}"))
    assert (found.verdict, os.path.exists(seen)) == ("unusable", False)


def test_what_a_command_misses_is_copied(project):
    (project / "common").mkdir()
    (project / "common" / "cards.py").write_text(SOLVER)
    Path("input.txt").rename(project / "07.txt")
    code = "import sys; sys.path.append('..')\nfrom common.cards import total\n"
    Path("solve.py").write_text(code + "print(total(open('../07.txt').read()))")
    assert assert_unharmed(project, [*PYTHON, "solve.py"]).answer == ANSWER


def test_of_the_home_folder_only_the_top_is_copied(monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, os.getcwd())
    Path("photos").mkdir()
    Path(".secret").touch()
    command = script(f"assert sorted(os.listdir()) == ['input.txt', 'solve.py']\n{READS_OWN}")
    assert quick_report(command).verdict == "right"


@posix_only
def test_a_project_too_large_to_copy_loses_its_largest_files():
    with open("film", "wb") as film:
        film.truncate((MOST_MEGABYTES + 1) * 10**6)
    Path("lib").mkdir()
    Path("lib/cards.py").write_text(SOLVER)
    Path("solve.py").write_text(
        f"from lib.cards import *\nassert not os.path.exists('film')\n{READS_OWN}"
    )
    assert quick_report([*PYTHON, "solve.py"]).verdict == "right"


def test_libraries_are_linked_and_caches_left_out():
    for name in ["node_modules/library", "target/CACHEDIR.TAG"]:
        Path(name).parent.mkdir()
        Path(name).touch()
    uses = 'assert os.path.islink("node_modules") or os.name == "nt"\n'
    command = script(f"{uses}assert not os.path.exists('target')\n{READS_OWN}")
    assert quick_report(command).verdict == "right"
    assert Path("node_modules/library").exists()


@posix_only
@pytest.mark.parametrize("named", [None, NAMED, Path("../../private/07")])
def test_nothing_is_written_through_a_link(project, named):
    (project.parent / "private").mkdir()
    Path("input.txt").rename(project.parent / "private/07")
    Path("input.txt").symlink_to("../../private/07")
    Path("everything").symlink_to("..")
    Path("broken").symlink_to("nowhere")
    os.mkfifo("pipe")
    command = script(READS_OWN + "\nopen('input.txt', 'w')")
    assert_unharmed(project.parent / "private", command, own=named)


@posix_only
def test_two_links_to_one_folder_both_work(project):
    (project.parent / "shared").mkdir()
    (project.parent / "shared/cards.py").write_text(SOLVER)
    for name in ("first", "second"):
        Path(name).symlink_to("../../shared")
    code = "import first.cards\nfrom second.cards import *\nopen('second/out', 'w')\n"
    Path("solve.py").write_text(code + READS_OWN)
    assert_unharmed(project.parent / "shared", [*PYTHON, "solve.py"])


@pytest.mark.skipif(os.name != "nt", reason="only Windows has drives")
def test_an_input_on_another_drive(project):
    other = Path("C:/" if project.drive != "C:" else "Z:/tmp", f"aoc23-{os.getpid()}.txt")
    if not other.parent.exists():
        pytest.skip("there is no second drive")
    other.write_text(OWN)
    try:
        assert quick_report(script("print(total(sys.stdin.read()))"), own=other).answer == ANSWER
    finally:
        other.unlink()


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

    assert file.read_text().split()
    return lambda: not any(map(is_running, file.read_text().split()))


@linux_only
@pytest.mark.parametrize("wrapper", ["", "timeout 600"])
def test_a_hung_command_is_ended_with_its_children(tmp_path, wrapper):
    shell_script("hang", f"sleep 600 & echo $! >> '{tmp_path}/children'", "yes noise")
    found = quick_report(["sh", "-c", f"{wrapper} ./hang; :"], budget=Budget(0.3, search=0))
    assert (found.verdict, "timed out" in str(found), "noise" in str(found)) == (
        "unusable",
        True,
        True,
    )
    assert len(str(found)) < 2000
    assert_soon(have_ended(tmp_path / "children"))


@linux_only
@pytest.mark.parametrize("names", ["TERM", "INT", "KILL", "INT TERM", "HUP"])
def test_nothing_outlives_the_command(tmp_path, names):
    code = f"echo $$ > '{tmp_path}/solver'; mkdir -p a/b; chmod 500 a; sleep 0.2; "
    code += f"for name in {names}; do kill -$name $PPID; done; exec sleep 600"
    words = [*COMMAND, "check", "7", "--", "sh", "-c", code]
    assert subprocess.run(words, preexec_fn=heed_ctrl_c, capture_output=True).returncode not in (
        0,
        1,
    )
    assert_soon(have_ended(tmp_path / "solver"))
    assert_soon(lambda: not any((tmp_path / "temporary 42").iterdir()))
