"""A command works in a copy of its project, and leaves the real one alone even with no sandbox."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    OWN,
    PYTHON,
    READS_OWN,
    SOLVER,
    one_run,
    quick_report,
    run_check,
    script,
    shell_script,
    snapshot,
)
from helpers import linux_only, posix_only

from aoc23_check.solver.project.project_files import MOST_MEGABYTES

pytestmark = pytest.mark.usefixtures("project")

NAMED = Path("input.txt")
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def solving():
    return " ".join(f"'{word}'" for word in script(READS_OWN))


def assert_unharmed(top, command, verdict="right", **options):
    before = snapshot(top)
    found = quick_report(command, sandbox=False, **options)
    assert found.verdict == verdict, str(found)
    assert snapshot(top) == before, str(found)
    return found


@posix_only
@pytest.mark.parametrize("how", ["relative", "absolute", "link"])
@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
@pytest.mark.sampled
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


def test_a_file_on_standard_input_is_the_users_own(tmp_path):
    Path("input.txt").rename(tmp_path / "download")
    with open(tmp_path / "download") as file:
        out = run_check("--json", "--", *script("print(total(sys.stdin.read()))"), stdin=file)[1]
    assert json.loads(out)["answer"] == ANSWER


def test_a_damaged_file_on_standard_input_is_named(tmp_path):
    (tmp_path / "damaged").write_text(OWN.replace("K", "X", 1))
    with open(tmp_path / "damaged") as file:
        assert "'X'" in run_check("--", *script("pass"), stdin=file)[2]


@posix_only
@needs_git
@pytest.mark.parametrize("kind", ["repository", "worktree", "hook"])
@pytest.mark.sampled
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
    assert quick_report(["./run"], own=NAMED, sandbox=False).verdict in ("right", "fragile")
    assert snapshot(project.parent) == before


def environment_of_a_run(tmp_path):
    seen = tmp_path / "environment"
    code = f"import json; json.dump(dict(os.environ), open({str(seen)!r}, 'w'))\n"
    assert one_run(script(code), sandbox=False).finished
    return json.loads(seen.read_text())


def test_tokens_are_set_but_worthless(tmp_path, monkeypatch):
    for name in ("AOC_SESSION", "ADVENT_2023_COOKIE", "AOCD_DIR", "AOCD_CONFIG_DIR"):
        monkeypatch.setenv(name, "mine")
    environment = environment_of_a_run(tmp_path)
    assert "mine" not in environment.values()
    assert environment["AOC_SESSION"] == environment["ADVENT_OF_CODE_SESSION"] != ""


def test_tools_are_kept_from_what_they_share_with_the_real_project(tmp_path):
    environment = environment_of_a_run(tmp_path)
    assert environment["UV_NO_SYNC"] == environment["PIPENV_VENV_IN_PROJECT"] == "1"
    assert environment["POETRY_VIRTUALENVS_IN_PROJECT"] == "true"
    for name in ("CARGO_BUILD_BUILD_DIR", "UV_CACHE_DIR", "TMPDIR"):
        assert "aoc23-check-" in environment[name]
    assert (environment["MPLBACKEND"], environment["PYTHONBREAKPOINT"]) == ("Agg", "0")


@pytest.mark.parametrize("how", ["not at all", "variable", "settings"])
def test_cargo_builds_in_the_copy_of_its_usual_place(tmp_path, monkeypatch, how):
    """Anywhere else, a script that builds and then runs the binary would run an old one."""
    shared = tmp_path.resolve() / "shared target"
    monkeypatch.delenv("CARGO_TARGET_DIR", raising=False)
    monkeypatch.setenv("CARGO_HOME", str(tmp_path))
    monkeypatch.setenv("BINARY", str(shared / "day7"))
    if how == "variable":
        monkeypatch.setenv("CARGO_TARGET_DIR", str(shared))
    if how == "settings":
        (tmp_path / "config.toml").write_text(f"[build]\ntarget-dir = '{shared}'")
    environment = environment_of_a_run(tmp_path)
    if how == "not at all":
        assert "CARGO_TARGET_DIR" not in environment
    else:
        assert "aoc23-check-" in environment["CARGO_TARGET_DIR"]
        assert Path(environment["BINARY"]).parent == Path(environment["CARGO_TARGET_DIR"])


@posix_only
def test_a_folder_of_scripts_beside_a_venv_is_copied(project):
    Path("pyvenv.cfg").touch()
    Path("scripts").mkdir()
    assert_unharmed(project, script(f"{READS_OWN}\nopen('scripts/answer', 'w')"))


@posix_only
def test_a_link_that_the_command_makes_is_not_written_through(project, tmp_path):
    Path("data").mkdir()
    Path("input.txt").rename("data/input.txt")
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/input.txt").write_text("kept")
    code = (
        f"import shutil; shutil.rmtree('data'); os.symlink({str(tmp_path / 'elsewhere')!r}, 'data')"
    )
    with pytest.raises(OSError, match="leads out of the scratch copy"):
        quick_report(script(code), own=Path("data/input.txt"))
    assert (tmp_path / "elsewhere/input.txt").read_text() == "kept"


@posix_only
def test_a_file_that_the_command_turns_into_a_link_is_not_written_through(tmp_path):
    (tmp_path / "kept").write_text("kept")
    links = f"os.remove('input.txt'); os.symlink({str(tmp_path / 'kept')!r}, 'input.txt')"
    assert quick_report(script(f"{READS_OWN}\n{links}")).verdict == "right"
    assert (tmp_path / "kept").read_text() == "kept"


@linux_only
@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
@pytest.mark.sampled
def test_each_input_is_newer_by_whole_seconds(own):
    Path("another.txt").write_text(OWN[:-2] + "\n")
    is_stale = "[ ! -e built ] || [ $(stat -c %Y input.txt) -gt $(stat -c %Y built) ]"
    script('print(total(open("built").read()))')
    shell_script("run", f"if {is_stale}; then cp input.txt built; fi", f"'{PYTHON[0]}' solve.py")
    found = quick_report(["./run"], own=own)
    assert (found.verdict, found.answer) == ("right", ANSWER)


@pytest.mark.parametrize("crash", ["1 / 0", "import nothing_here", "open('../nothing.txt')"])
@pytest.mark.sampled
def test_a_crash_copies_no_neighbour(project, tmp_path, crash):
    (project / "neighbour").mkdir()
    seen = str(tmp_path / "seen")
    found = quick_report(
        script(f"if os.path.exists('../neighbour'): open({seen!r}, 'w')\n{crash}"), sandbox=False
    )
    assert found.verdict == "unusable"
    assert not (os.path.exists(seen))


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
@pytest.mark.sampled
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
