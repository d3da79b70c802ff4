"""After `check`, the user's project is as one run by hand would have left it."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from checking import ANSWER, OWN, PYTHON, READS_OWN, SOLVER, quick_report, script, snapshot
from helpers import COMMAND, heed_ctrl_c, linux_only, posix_only, run

from aoc23_check.project.project_files import MOST_MEGABYTES
from aoc23_check.running.runner import Budget
from aoc23_check.search import obstacles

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
    assert found.verdict == verdict, str(found)
    assert snapshot(top) == before, str(found)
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


def out_of_reach(name):
    """Source for the real file's path, written so that `check` cannot lead it to the copy."""
    return f"{str(Path(name).resolve())[::-1]!r}[::-1]"


def keeping_the_answer_in(name, source='open("input.txt")'):
    """Source that writes the file only if the answer has changed."""
    Path(name).write_text(str(ANSWER))
    return f"""answer = str(total({source}.read()))
if open({out_of_reach(name)}).read() != answer: open({out_of_reach(name)}, "w").write(answer)
print(answer, flush=True)
"""


@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
def test_a_command_that_writes_to_the_real_project_gets_only_its_owners_input(own):
    code = f"print(total(sys.stdin.read()), file=open({out_of_reach('answers')}, 'a'))"
    found = quick_report(script(code), own=own)
    assert found.fault == obstacles.Harms(Path("answers").resolve())
    assert set(Path("answers").read_text().split()) == {str(ANSWER)}


@pytest.mark.parametrize("name", ["answer", "../../../cache"])
@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
def test_the_last_run_is_on_the_users_input(name, own):
    found = quick_report(script(keeping_the_answer_in(name)), own=own)
    assert (found.verdict, found.result.changed_files) == ("right", [])
    assert Path(name).read_text() == str(ANSWER)


def test_the_last_run_follows_a_stepped_one(tmp_path):
    (tmp_path / "small").write_text("2345K 7\n")
    command = script(keeping_the_answer_in("answer"))
    assert run("check", 7, "--run", tmp_path / "small", "--", *command)[1].split()[0] == "7"
    assert Path("answer").read_text() == str(ANSWER)


def test_a_file_on_standard_input_is_the_users_own(tmp_path):
    Path("input.txt").rename(tmp_path / "download")
    command = script(keeping_the_answer_in("answer", "sys.stdin"))
    with open(tmp_path / "download") as file:
        out = run("check", 7, "--json", "--", *command, stdin=file)[1]
    assert json.loads(out)["answer"] == ANSWER
    assert Path("answer").read_text() == str(ANSWER)


@posix_only
@pytest.mark.parametrize(
    ("name", "always", "is_restored"), [("INT", 0, True), ("TERM", 0, True), ("INT", 1, False)]
)
def test_the_last_run_follows_one_signal_but_not_two(name, always, is_restored):
    interrupt = f"open('stopped', 'w'); os.kill(os.getppid(), signal.SIG{name}); time.sleep(60)"
    code = f"""import signal, time
if {always} and os.path.exists("stopped"): {interrupt}
{keeping_the_answer_in("answer")}
if answer != "{ANSWER}": {interrupt}"""
    words = [*COMMAND, "check", "7", "--input", "input.txt", "--", *script(code)]
    done = subprocess.run(words, preexec_fn=heed_ctrl_c, capture_output=True, timeout=50)
    assert done.returncode == {"INT": 130, "TERM": -15}[name]
    assert (Path("answer").read_text() == str(ANSWER)) == is_restored


@posix_only
def test_ctrl_c_in_the_last_run_keeps_the_report():
    code = f"""import signal, time
answer = total(open("input.txt").read())
print("Part 2:", answer + 1)
if answer != {ANSWER}: open("tested", "w")
elif os.path.exists("tested"): os.kill(os.getppid(), signal.SIGINT); time.sleep(60)"""
    words = ["check", 7, "--input", "input.txt", "--json", "--", *script(code)]
    status, out, _ = run(*words, preexec_fn=heed_ctrl_c)
    assert (status, json.loads(out)["verdict"]) == (1, "wrong")


def test_a_damaged_file_on_standard_input_is_named(tmp_path):
    (tmp_path / "damaged").write_text(OWN.replace("K", "X", 1))
    with open(tmp_path / "damaged") as file:
        assert "'X'" in run("check", 7, "--", *script("pass"), stdin=file)[2]


def test_a_real_file_that_still_differs_is_named():
    log = f"open({out_of_reach('log')}, 'a')"
    code = f"answer = total(open('input.txt').read())\nif answer != {ANSWER}: {log}.write('x')"
    found = quick_report(script(f"{code}\nprint(answer)"))
    assert found.result.changed_files == [Path("log").resolve()]


def test_a_file_that_is_saved_meanwhile_is_no_harm():
    real = out_of_reach("saved")
    command = script(f"if not os.path.exists({real}): open({real}, 'w')\n{READS_OWN}")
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


def environment_of_a_run(tmp_path):
    seen = tmp_path / "environment"
    code = f"import json; json.dump(dict(os.environ), open({str(seen)!r}, 'w'))\n"
    assert quick_report(script(code + READS_OWN)).verdict == "right"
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
    assert "aoc23-check-" in environment["CARGO_BUILD_BUILD_DIR"]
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
    assert found.verdict == "unusable"
    assert found.findings[0].run.outcome.timed_out
    assert "noise" in str(found)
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


@linux_only
def test_term_ends_a_stepped_run_with_its_children(tmp_path):
    (tmp_path / "small").write_text("2345K 7\n")
    code = f"""if [ $(wc -l < input.txt) = 1 ]; then
    sleep 600 & echo $$ $! > '{tmp_path}/solver'; kill -TERM $PPID; wait; fi"""
    words = [*COMMAND, "check", "7", "--run", tmp_path / "small", "--", "sh", "-c", code]
    assert subprocess.run(words, timeout=50).returncode == -15
    assert_soon(have_ended(tmp_path / "solver"))
