"""The tiles that a day 10 program gets wrong."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from checking import PlainCall, notebook, report

import aoc23
from aoc23_check.report.layout import as_html
from aoc23_check.solver.watching.aoc23_watcher import SIGHTINGS, Watcher

OWN = aoc23.generate(10, 16, seed=3)
# No known mistake makes these. Each says whether a tile is counted.
SKIPS_J = "(r, c) in inside and rows[r][c] != 'J'"
COUNTS_S = "(r, c) in inside or rows[r][c] == 'S'"
HEAD = """import aoc23
def read(text):
    global rows, maze, inside, every
    rows, maze = text.split(), aoc23.PipeMaze(text)
    inside = maze.inside
    every = [(r, c) for r in range(len(rows)) for c in range(len(rows[0]))]
counts = lambda r, c: {rule}
"""
GRID = "[[{} for c in range(len(rows[0]))] for r in range(len(rows))]"
DRAWN = GRID.format("'I' if counts(r, c) else rows[r][c]")
KEEPINGS = {
    "a set": "mine = {at for at in every if counts(*at)}; return len(mine)",
    "x and y": "mine = [[x, y] for y, x in every if counts(y, x)]; return len(mine)",
    "complex": "mine = {c + r * 1j for r, c in every if counts(r, c)}; return len(mine)",
    "a dict": "mine = {at: counts(*at) for at in every}; return sum(mine.values())",
    "an array": f"import numpy; mine = numpy.array({DRAWN}) == 'I'; return mine.sum()",
    "an attribute": f"from types import SimpleNamespace as Box; mine = Box(grid={DRAWN}); "
    "return str(mine).count('I')",
    "padded": f"mine = [[], *(['.', *row] for row in {DRAWN})]; return str(mine).count('I')",
    "tripled": f"mine = [''.join(3 * each for each in row) for row in {DRAWN} for _ in range(3)]; "
    "return str(mine).count('I') // 9",
    "the outside": "mine = {at for at in every if at not in maze.loop and not counts(*at)}; "
    "return len(every) - len(maze.loop) - len(mine)",
    "a counter": "mine = 0\n    for r, c in every:\n        mine += counts(r, c)\n    return mine",
}


@pytest.fixture(autouse=True)
def watched_here(tmp_path, monkeypatch):
    """A plain call is watched in this process."""

    class Watched(PlainCall):
        def run(self, given, limit):
            with monkeypatch.context() as patch:
                patch.setenv("AOC23_INSIDE_A_RUN", str(tmp_path))
                watcher = Watcher(lambda name, *_: name.endswith("mine.py"))
            outcome = super().run(given, limit)
            watcher.report()
            lines = (tmp_path / SIGHTINGS).read_text().splitlines()
            (tmp_path / SIGHTINGS).unlink()
            theirs = [each for each in map(json.loads, lines) if "`part2`" in each[0]]
            return replace(outcome, sightings=theirs)

    monkeypatch.setattr(PlainCall, "watched", lambda self: Watched(self.function))


def source_of(rule, keeping):
    return f"{HEAD.format(rule=rule)}def part2(text):\n    read(text)\n    {keeping}\n"


def program(rule, keeping):
    Path("mine.py").write_text(source := source_of(rule, keeping))
    exec(compile(source, str(Path("mine.py").resolve()), "exec"), names := {})
    return names


def assert_true_tiles(found, rule):
    (failure,) = found.failures
    names = program(rule, "pass")
    names["read"](failure.input)
    counted = {at for at in names["every"] if names["counts"](*at)}
    inside = set(names["inside"])
    assert (failure.missed, failure.surplus) == (sorted(inside - counted), sorted(counted - inside))


@pytest.mark.parametrize("name", KEEPINGS)
@pytest.mark.sampled
def test_the_tiles_are_found_wherever_they_are_kept(name):
    found = report(10, program(SKIPS_J, KEEPINGS[name])["part2"], own=OWN)
    assert_true_tiles(found, SKIPS_J)
    assert "`mine" in found.words
    assert "each of them is a stray J" in found.words
    assert ("at line 12" in found.words) == (name == "a counter")


def test_a_program_that_is_never_right_has_its_tiles_marked_and_explained():
    found = report(10, program(COUNTS_S, KEEPINGS["a set"])["part2"], own=OWN)
    assert_true_tiles(found, COUNTS_S)
    assert "X is counted, but not enclosed" in found.words
    assert "1 tile, and that is S" in found.words
    assert "data:image/png" in as_html(found.result)


@pytest.mark.parametrize("row", ["''.join(row)", "' '.join(row)", "row"])
@pytest.mark.sampled
def test_a_drawing_is_read(row):
    keeping = f"for row in {DRAWN}: print({row})\n    return sum(counts(*at) for at in every)"
    found = report(10, program(SKIPS_J, keeping)["part2"], own=OWN)
    assert_true_tiles(found, SKIPS_J)
    assert "'I' in the drawing" in found.words


@pytest.mark.parametrize("rule", [SKIPS_J, COUNTS_S])
@pytest.mark.sampled
def test_a_list_that_only_has_the_right_length_is_not_believed(rule):
    decoy = "[at for at in every if at not in maze.loop][:n]"
    keeping = f"n = sum(counts(*at) for at in every); mine = {decoy}"
    (failure,) = report(10, program(rule, f"{keeping}; return n")["part2"], own=OWN).failures
    assert (failure.missed, failure.surplus) == (None, None)


def test_rows_and_columns_are_not_swapped_for_a_program_that_counts_the_loop():
    rule = "(r, c) in inside or (r, c) in maze.loop and rows[r][c] == '|'"
    found = report(10, program(rule, KEEPINGS["a set"])["part2"], own=OWN)
    assert_true_tiles(found, rule)


@pytest.mark.parametrize("trouble", ["1 / 0", "raise TimeoutError", "return 77"])
@pytest.mark.sampled
def test_trouble_in_a_watched_run_leaves_the_report_as_it_would_be(trouble, monkeypatch):
    keeping = f"import sys\n    if sys.gettrace(): {trouble}\n    {KEEPINGS['a set']}"
    solver = program(SKIPS_J, keeping)["part2"]
    troubled = str(report(10, solver, own=OWN))
    monkeypatch.setattr(PlainCall, "watched", lambda self: self)
    assert troubled == str(report(10, solver, own=OWN))


@pytest.mark.parametrize("kind", ["script", "notebook", "function", "thread"])
@pytest.mark.sampled
def test_each_kind_of_solver_is_watched(kind, monkeypatch):
    source = source_of(SKIPS_J, KEEPINGS["a set"])
    Path("input.txt").write_text(OWN)
    Path("s.py").write_text(f"{source}print(part2(open('input.txt').read()) + extra)")
    Path("sitecustomize.py").write_text("import builtins; builtins.extra = 0")
    monkeypatch.setenv("PYTHONPATH", ".")
    cells = (
        source,
        "read(open('input.txt').read())",
        "mine = [at for at in every if counts(*at)]",
        "len(mine)",
    )
    call = "print(mine.part2(open('input.txt').read()))"
    solver = {
        "thread": [
            sys.executable,
            "-c",
            f"import mine, threading; threading.Thread(target=lambda: {call}).start()",
        ],
        "script": [sys.executable, "s.py"],
        "notebook": notebook(*cells),
        "function": program(SKIPS_J, KEEPINGS["a set"])["part2"],
    }[kind]
    found = report(10, solver, own=Path("input.txt"), plain=False)
    assert_true_tiles(found, SKIPS_J)
    assert f"`mine` in {'cell 3' if kind == 'notebook' else '`part2`'}" in found.words
