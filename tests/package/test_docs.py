"""The examples in the manual give the output that it shows."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from checking import HAS_SANDBOX
from helpers import ROOT, posix_only

import aoc23

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(
        f"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [p for p in PAGES if blocks(p, language)], ids=lambda p: p.name
    )


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    # The real aocd would need an account and the network.
    aocd = SimpleNamespace(get_data=lambda day, year: aoc23.generate(day).rstrip())
    monkeypatch.setitem(sys.modules, "aocd", aocd)


@pages_with("pycon")
@pytest.mark.sampled
def test_python_examples(page):
    if "import pandas" in page.read_text("utf-8"):
        pytest.importorskip("pandas")
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0
    )
    results = doctest.DocTestRunner(optionflags=LOOSELY).run(examples)
    assert results.failed == 0 < results.attempted


@posix_only
@pages_with("console")
@pytest.mark.thorough
def test_shell_examples(page, monkeypatch):
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    examples = re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]
    assert examples
    if not HAS_SANDBOX and "aoc23 check" in "".join(examples):
        pytest.skip("this system has no sandbox")
    for example in examples:
        command, _, expected = example.partition("\n")
        got = subprocess.getoutput(command, encoding="utf-8")
        assert doctest.OutputChecker().check_output(expected, got, LOOSELY), f"$ {command}\n{got}"


@pytest.mark.thorough
def test_the_pytest_example_catches_the_bug(tmp_path):
    (tmp_path / "test_it.py").write_text(blocks(ROOT / "docs/check.md", "python")[0])
    words = [sys.executable, "-m", "pytest", "-q", "test_it.py"]
    out = subprocess.run(words, capture_output=True, text=True).stdout
    assert re.search(r"\d+ failed, \d+ passed", out)
    assert re.search(r"on this maze:\n(E +[-|LJ7F.S]+\n){5}", out)


def test_the_pytest_one_liner_finds_the_bug(tmp_path):
    (line,) = re.findall(r"`(def test_part2.*?)`", (ROOT / "docs/debugging.md").read_text("utf-8"))
    imports = "import aoc23\nfrom examples.my_solver import part2"
    (tmp_path / "test_it.py").write_text(f"{imports}\n{line}\n")
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    assert "still counts J as a jack" in done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else [""]
        assert anchor in [
            re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings
        ]


@pytest.mark.thorough
def test_the_example_notebook_has_its_bug_found():
    with pytest.raises(aoc23.WrongAnswer, match=r"(?s)that are ground.*part 1: right") as caught:
        aoc23.check(10, "examples/my_notebook.ipynb")
    assert (caught.value.part, caught.value.verdict) == (2, "wrong")


def test_the_package_docstring():
    assert doctest.testmod(aoc23) == (0, 2)
