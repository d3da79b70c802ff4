"""Inputs that are pasted in, or that have an absolute path."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    NO_SEARCH,
    OWN,
    READS_OWN,
    quick_report,
    reports,
    script,
    snapshot,
)
from helpers import flat, posix_only

import aoc23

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
@pytest.mark.sampled
def test_a_pasted_input_is_the_users_own(project, pasting):
    Path("input.txt").unlink()
    code = f'import textwrap\nexample = """KK2K3 5"""\nprint(total({PASTINGS[pasting](OWN)}))'
    command = script(code)
    before = snapshot(project)
    found = quick_report(command)
    assert (found.verdict, found.answer, found.own_input.path) == ("right", ANSWER, None)
    assert snapshot(project) == before


@posix_only
@pytest.mark.thorough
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
@pytest.mark.sampled
def test_a_duplicate_that_is_saved_in_another_way_is_not_taken_for_the_input(other):
    Path("a-duplicate.txt").write_text(other)
    found = quick_report(script(READS_OWN))
    assert (found.verdict, found.own_input.name) == ("right", "input.txt")


def test_a_pasted_input_that_is_not_used_is_passed_over():
    code = f'unused = """{aoc23.generate(7, seed=1)}"""\nprint(total(open("input.txt").read()))'
    assert quick_report(script(code)).answer == ANSWER


@pytest.mark.parametrize("spell", [str, Path.as_posix], ids=["native", "with slashes"])
@pytest.mark.sampled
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
    assert "does the same on any input" in quick_report(command).words
    assert quick_report(command, own=own).verdict == "right"


def test_a_neighbour_with_a_longer_name_is_not_taken_for_the_project():
    neighbour = Path(f"{Path.cwd().resolve()}b")
    neighbour.write_text("kept")
    code = f"assert open({str(neighbour)!r}).read()\nprint(total(open('input.txt').read()))"
    assert quick_report(script(code)).verdict == "right"


@posix_only
@pytest.mark.parametrize("where", ["variable", "source"])
@pytest.mark.sampled
def test_a_path_through_a_link_leads_to_the_copy(tmp_path, monkeypatch, where):
    link = tmp_path / "link"
    link.symlink_to(Path.cwd())
    monkeypatch.setenv("INPUTS" if where == "variable" else "PWD", str(link))
    folder = "os.environ['INPUTS']" if where == "variable" else repr(str(link))
    assert (
        quick_report(script(f"print(total(open({folder} + '/input.txt').read()))")).answer == ANSWER
    )


@posix_only
@pytest.mark.thorough
def test_an_editable_install_is_reached_as_the_manual_says():
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", ".venv"], check=True)
    Path("src").mkdir()
    script("print(total(open(os.path.dirname(__file__) + '/../input.txt').read()))", "src/mine.py")
    (packages,) = Path(".venv").glob("lib/*/site-packages")
    (packages / "mine.pth").write_text(str(Path("src").resolve()))
    command = [".venv/bin/python", "-m", "mine"]
    assert "does the same on any input" in quick_report(command).words
    assert quick_report(["env", "PYTHONPATH=src", *command]).verdict == "right"


@posix_only
@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize("needed", ["../common/util.h", "target/debug/day7"])
@pytest.mark.sampled
def test_what_a_makefile_needs_is_copied(needed):
    Path(needed).parent.mkdir(parents=True)
    Path(needed).touch()
    if "target" in needed:
        Path("target/CACHEDIR.TAG").touch()
    solving = subprocess.list2cmdline(script("print(total(open('input.txt').read()))"))
    Path("Makefile").write_text(f"run: {needed}\n\t@{solving}\n")
    assert quick_report(["make", "-s", "run"]).verdict == "right"


def test_a_program_that_still_reads_the_example_is_told_so_first():
    Path("example.txt").write_text("J2345 3\n22345 5\n")
    command = script('text = open("example.txt").read()\nprint(total(text) + (len(text) > 20))')
    said = flat(quick_report(command).in_full)
    assert said.startswith(
        "Your program reads example.txt, which is as small as an example, and not input.txt"
    )
    assert "submit" not in said
    named = quick_report(command, own=Path("input.txt"))
    assert "reads example.txt, and not input.txt" in named.words


@posix_only
def test_only_a_word_that_sets_the_python_path_is_changed():
    assert quick_report(["env", "-u", "PYTHONPATH", *script(READS_OWN)]).verdict == "right"


def test_a_title_in_another_encoding_can_be_pasted_in():
    command = script(f'print(total("""{OWN}"""))')
    own = b"Entr\xe9e du jour\n" + OWN.encode()
    assert quick_report(command, own=own).finding.twin.passed
