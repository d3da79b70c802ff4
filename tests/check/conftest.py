import shutil
import tempfile
from pathlib import Path

import pytest
from checking import OWN


@pytest.fixture
def project(tmp_path, monkeypatch, small_working_folder):
    """Works in a folder of it. Checks that the input stays, and that no scratch copy does."""
    folder, temporary = tmp_path / "code" / "my project", Path(tempfile.mkdtemp(" 42", "t"))
    (folder / "day 7").mkdir(parents=True)
    (folder / "day 7" / "input.txt").write_bytes(OWN.encode())
    monkeypatch.chdir(folder / "day 7")
    for name in ("TMPDIR", "TEMP"):
        monkeypatch.setenv(name, str(temporary))
    monkeypatch.setattr("tempfile.tempdir", None)
    yield folder
    assert {path.read_bytes() for path in folder.rglob("input.txt")} <= {OWN.encode()}
    assert list(temporary.glob("aoc23-check-*")) == []
    shutil.rmtree(temporary)


@pytest.fixture(autouse=True)
def small_working_folder(tmp_path, monkeypatch):
    """A check of a function copies the project around it."""
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")


@pytest.fixture(autouse=True)
def whatever_other_tests_have_imported(monkeypatch):
    """Some of them use polars, which must not decide how a function gets to its process."""
    monkeypatch.setattr("aoc23_check.solver.python.function._WITH_THREADS", set())
