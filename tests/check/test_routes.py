"""Inputs that are pasted in, that come through aocd, or that have an absolute path."""

import importlib.util
import inspect
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    NO_SEARCH,
    OWN,
    PYTHON,
    READS_OWN,
    quick_report,
    reports,
    script,
    snapshot,
)
from helpers import posix_only

import aoc23
from aoc23_check.project.stand_in import aocd as stand_in
from aoc23_check.search import obstacles
from aoc23_check.search.obstacles import Cause

pytestmark = pytest.mark.usefixtures("project")

PASTINGS = {
    "one string": lambda text: f'"""{text}"""',
    "indented": lambda text: f'textwrap.dedent("""\\\n    {text.strip()}""")'.replace(
        "\n", "\n    "
    ).replace("        ", "    "),
    "escapes": repr,
    "a list": lambda text: f'"\\n".join({json.dumps(text.splitlines(), indent=4)})',
}


@pytest.mark.parametrize("pasting", PASTINGS)
def test_a_pasted_input_is_the_users_own(project, pasting):
    Path("input.txt").unlink()
    code = f'import textwrap\nexample = """KK2K3 5"""\nprint(total({PASTINGS[pasting](OWN)}))'
    command = script(code)
    before = snapshot(project)
    found = quick_report(command)
    assert (found.verdict, found.answer, found.own_input.path) == ("right", ANSWER, None)
    assert snapshot(project) == before


@posix_only
def test_a_maze_that_is_pasted_into_a_shell_script():
    maze = aoc23.generate(10, seed=1)
    Path("run").write_text(f"#!/bin/sh\n'{sys.executable}' -m aoc23 10 - <<'END'\n{maze}END\n")
    Path("run").chmod(0o755)
    found = reports(10, ["./run"], budget=NO_SEARCH)
    assert [(each.verdict, each.answer) for each in found] == [
        ("right", answer) for answer in aoc23.solve(10, maze)
    ]


@pytest.mark.parametrize(
    "other", [OWN.lower(), f"Day 7\n{OWN}", OWN.replace(" ", "\t")], ids=["case", "title", "tabs"]
)
def test_a_duplicate_that_is_saved_in_another_way_is_not_taken_for_the_input(other):
    Path("a-duplicate.txt").write_text(other)
    found = quick_report(script(READS_OWN))
    assert (found.verdict, found.own_input.name) == ("right", "input.txt")


def test_a_pasted_input_that_is_not_used_is_passed_over():
    code = f'unused = """{aoc23.generate(7, seed=1)}"""\nprint(total(open("input.txt").read()))'
    assert quick_report(script(code)).answer == ANSWER


@pytest.mark.parametrize("spell", [str, Path.as_posix], ids=["native", "with slashes"])
def test_an_absolute_path_in_a_file_leads_to_the_copy(project, spell):
    reads, writes = (spell(Path(name).resolve()) for name in ("input.txt", "answer"))
    command = script(f"print(total(open({reads!r}).read()))\nopen({writes!r}, 'w')")
    before = snapshot(project)
    found = quick_report(command)
    assert (found.verdict, found.answer) == ("right", ANSWER)
    assert snapshot(project) == before


def test_an_absolute_path_outside_the_project_needs_to_be_named(tmp_path):
    own = Path("input.txt").rename(tmp_path.resolve() / "download")
    command = script(f"print(total(open({str(own)!r}).read()))")
    assert Cause.FILE_NOT_KNOWN in quick_report(command).fault.causes
    assert quick_report(command, own=own).verdict == "right"


def test_a_neighbour_with_a_longer_name_is_not_taken_for_the_project():
    neighbour = Path(f"{Path.cwd().resolve()}b")
    neighbour.write_text("kept")
    code = f"assert open({str(neighbour)!r}).read()\nprint(total(open('input.txt').read()))"
    assert quick_report(script(code)).verdict == "right"


@posix_only
@pytest.mark.parametrize("where", ["variable", "source"])
def test_a_path_through_a_link_leads_to_the_copy(tmp_path, monkeypatch, where):
    link = tmp_path / "link"
    link.symlink_to(Path.cwd())
    monkeypatch.setenv("INPUTS" if where == "variable" else "PWD", str(link))
    folder = "os.environ['INPUTS']" if where == "variable" else repr(str(link))
    assert (
        quick_report(script(f"print(total(open({folder} + '/input.txt').read()))")).answer == ANSWER
    )


@posix_only
def test_an_editable_install_is_named_and_its_advice_works():
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", ".venv"], check=True)
    Path("src").mkdir()
    script("print(total(open(os.path.dirname(__file__) + '/../input.txt').read()))", "src/mine.py")
    (packages,) = Path(".venv").glob("lib/*/site-packages")
    (packages / "mine.pth").write_text(str(Path("src").resolve()))
    command = [".venv/bin/python", "-m", "mine"]
    assert quick_report(command).fault == obstacles.IgnoresInput([Cause.EDITABLE_INSTALL])
    assert quick_report(["env", "PYTHONPATH=src", *command]).verdict == "right"


@posix_only
@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize("needed", ["../common/util.h", "target/debug/day7"])
def test_what_a_makefile_needs_is_copied(needed):
    Path(needed).parent.mkdir(parents=True)
    Path(needed).touch()
    if "target" in needed:
        Path("target/CACHEDIR.TAG").touch()
    solving = subprocess.list2cmdline(script("print(total(open('input.txt').read()))"))
    Path("Makefile").write_text(f"run: {needed}\n\t@{solving}\n")
    assert quick_report(["make", "-s", "run"]).verdict == "right"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """The user's input is in aocd's cache, and nowhere else."""
    folder = tmp_path / "aocd" / "github.someone.1"
    folder.mkdir(parents=True)
    Path("input.txt").rename(folder / "2023_07_input.txt")
    monkeypatch.setenv("AOCD_DIR", str(folder.parent))
    return folder.parent


# Any use of a socket is a crash. The real package would need one, as its cache is out of reach.
NO_NETWORK = "sys.addaudithook(lambda event, _: event.startswith('socket.') and os._exit(9))\n"
USES_OF_AOCD = {
    "data": "from aocd import data\nprint(total(data))",
    "get_data": "import aocd\nprint(total(aocd.get_data('my own token', 7, 2023)))",
    "submit": "from aocd import data, submit\nsubmit(total(data), 'b', session='my own token')",
    "submit with no part": "from aocd import data, submit\nsubmit(total(data))",
    "Puzzle": """from aocd.models import Puzzle, User
puzzle = Puzzle(year=2023, day=7, user=User("my own token"))
if not puzzle.answered_b: puzzle.answer_b = total(puzzle.input_data)""",
    "another day too": """import aocd
aocd.submit(5, part=2, day=8, year=2023)
try: aocd.get_data(day=8, year=2023)
except aocd.AocdError: print(total(aocd.puzzle.input_data))""",
}


@pytest.mark.parametrize("use", USES_OF_AOCD)
def test_aocd_supplies_the_input_and_sends_nothing(cache, use):
    script(NO_NETWORK + USES_OF_AOCD[use])
    before = snapshot(cache)
    (found,) = reports(7, [sys.executable, "solve.py"], budget=NO_SEARCH)
    assert (found.part, found.verdict, found.answer) == (2, "right", ANSWER)
    assert snapshot(cache) == before


def test_what_is_submitted_counts_and_not_what_is_printed(cache):
    code = "import aocd\nprint('Part 2:', total(aocd.data))\naocd.submit(total(aocd.data) + 1, 2)"
    found = quick_report(script(code))
    assert (found.verdict, found.answer) == ("wrong", ANSWER + 1)


@posix_only
def test_a_python_path_in_the_command_keeps_the_stand_in(cache):
    script(NO_NETWORK + USES_OF_AOCD["get_data"])
    assert quick_report(["env", "PYTHONPATH=.", *PYTHON, "solve.py"]).answer == ANSWER


@pytest.mark.skipif(not importlib.util.find_spec("aocd"), reason="needs advent-of-code-data")
@pytest.mark.parametrize(
    "name", ["get.get_data", "get.get_puzzle", "post.submit", "models.Puzzle", "models.User"]
)
def test_the_stand_in_takes_the_same_arguments_as_aocd(tmp_path, name):
    code = f"import aocd, inspect; print(*inspect.signature(aocd.{name}).parameters)"
    environment = os.environ | {"AOCD_DIR": str(tmp_path), "AOCD_CONFIG_DIR": str(tmp_path)}
    real = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    module, member = name.split(".")
    assert (
        list(inspect.signature(getattr(getattr(stand_in, module), member)).parameters)
        == real.split()
    )
