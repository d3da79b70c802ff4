"""`check`, with functions and with commands."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import oracle
import pytest
import wrong_solvers
from aoc23._debug.card_replay import CLASSES
from helpers import ROOT, heed_ctrl_c, linux_only, posix_only, run

import aoc23
from aoc23._debug.answers import find_answer

pytestmark = pytest.mark.unsanitized


def finding(day, solver, part=2, **options):
    with pytest.raises(aoc23.WrongAnswer) as caught:
        aoc23.check(day, solver, part=part, **options)
    return caught.value


def assert_fair(day, text):
    """The puzzle could have given this input."""
    lines = text.removesuffix("\n").split("\n")
    assert text == "".join(f"{line.strip()}\n" for line in lines)
    if day == 7:
        hands = dict(line.split(" ") for line in lines)
        assert len(hands) == len(lines)
        assert all(1 <= int(bid) <= 1000 for bid in hands.values())
    else:
        assert set(text) <= set("|-LJ7F.S\n")
        row = next(r for r, line in enumerate(lines) if "S" in line)
        start = row, lines[row].index("S")
        tiles = (
            (r, c) for r in range(len(lines)) for c in range(len(lines[0])) if abs(r - row) < 2
        )
        assert sum(start in oracle.ends((r, c), lines[r][c]) for r, c in tiles) == 2


@pytest.mark.parametrize(("day", "solver"), [(7, wrong_solvers.cards), (10, wrong_solvers.scan)])
def test_a_right_solver_passes_on_fair_inputs(day, solver):
    inputs = []
    assert aoc23.check(day, lambda text: inputs.append(text) or solver(text), part=2) == len(inputs)
    assert 50 < len(inputs) < 300
    assert inputs[-1].count("\n") == (1000 if day == 7 else 140)
    for text in inputs:
        assert_fair(day, text)


@pytest.mark.parametrize(
    "convert", [str, float, lambda answer: (answer, None), "Part 1: {}".format]
)
def test_other_forms_of_an_answer(convert):
    assert aoc23.check(10, lambda text: convert(aoc23.solve(10, text).part1), part=1)


@pytest.mark.parametrize(
    ("day", "name"),
    [*((7, name) for name in wrong_solvers.CARDS), *((10, name) for name in wrong_solvers.MAZES)],
)
def test_a_wrong_solver_is_caught_small_and_its_mistake_named(day, name):
    part, solver, words = (wrong_solvers.CARDS if day == 7 else wrong_solvers.MAZES)[name]
    wrong = finding(day, lambda text: assert_fair(day, text) or solver(text), part)
    assert wrong.expected == oracle.solve(day, wrong.input)[part - 1]
    assert wrong.expected != wrong.got == solver(wrong.input)
    assert wrong.input.count("\n") <= 3 if day == 7 else len("".join(wrong.input.split())) <= 100
    assert words in str(wrong).partition("Likely mistake")[2]


@pytest.mark.parametrize("example", CLASSES)
def test_any_class_in_a_neighbouring_type_is_caught(example):
    def shape(hand):
        return sorted(hand.count(card) for card in set(hand) - {"J"})

    right = wrong_solvers.kind(example)
    for kind in {right - 1, right + 1} & set(range(1, 8)):
        solver = wrong_solvers.with_kind(
            lambda hand, kind=kind: (
                kind if shape(hand) == shape(example) else wrong_solvers.kind(hand)
            )
        )
        assert finding(7, solver).input.count("\n") == 2


def test_a_crash_is_a_finding():
    def solver(text):
        sys.stdout.buffer.write(b"about ")
        print("to fail")
        return wrong_solvers.cards(text) // ("JJJJJ" not in text)

    wrong = finding(7, solver)
    assert (wrong.got, wrong.input[:5], wrong.input.count("\n")) == (None, "JJJJJ", 1)
    assert "about to fail" in str(wrong)
    assert "ZeroDivisionError" in str(wrong)
    assert "SystemExit" in str(finding(7, sys.exit))
    assert "must return" in str(finding(7, print))


def test_ctrl_c_shows_the_input():
    def solver(text):
        raise KeyboardInterrupt(text)

    with pytest.raises(KeyboardInterrupt) as caught:
        aoc23.check(10, solver, part=1)
    assert caught.value.args[0] in caught.value.__notes__[0]


def full_size_only(solver, lines):
    return lambda text: text.split("\n", lines)[lines] or solver(text)


@pytest.mark.parametrize(
    ("day", "solver"),
    [
        (7, full_size_only(wrong_solvers.cards, 1000)),
        (7, lambda text: wrong_solvers.cards(text, first=1001 - text.count("\n"))),
        (10, full_size_only(lambda text: aoc23.solve(10, text), 140)),
    ],
)
def test_a_solver_for_full_size_only_is_told_so(day, solver):
    report = str(finding(day, solver))
    assert "right on every full-size input" in report
    assert "mistake" not in report


@pytest.mark.parametrize(
    "solver",
    [
        full_size_only(wrong_solvers.CARDS["jokers stay"][1], 1000),
        lambda text: wrong_solvers.CARDS["jokers stay"][1](text, first=1001 - text.count("\n")),
    ],
)
def test_such_a_solver_still_hears_of_its_bug(solver):
    report = str(finding(7, solver))
    assert "only full-size" in report
    assert "left in the counts" in report


@pytest.mark.parametrize(
    ("copes", "clue"),
    [
        (lambda maze: maze.shape[0] == maze.shape[1], "height and the width"),
        (lambda maze: maze.start[0] > 0, "bounds"),
        (lambda maze: maze.start_pipe == "J", "moved onto a J"),
        (lambda maze: False, "failed on every input"),
    ],
)
def test_a_crash_comes_with_a_clue(copes, clue):
    wrong = finding(10, lambda text: aoc23.solve(10, text).part2 // copes(aoc23.PipeMaze(text)))
    assert clue in " ".join(str(wrong).split())


def test_a_solver_that_reads_its_own_file_is_told_so():
    assert "that number for every input" in str(finding(7, lambda text: 253_000_000))


def test_state_left_between_calls_is_named():
    seen = []
    wrong = finding(7, lambda text: seen.append(text) or wrong_solvers.cards("".join(seen)))
    assert "keeps state" in str(wrong)


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        ("7\n42\n", 42),
        ("Part 1: 7\nPart 2: 42\nDone in 3 steps", 42),
        ("part2=42 part1=7", 42),
        ("Day 10, Part Two (3 ms):\n\x1b[1m42\x1b[0m\n9", 42),
        ("Solving part 1 and part 2\nPart 1: 7\nPart 2: 42\n5", 42),
        ("p1 7 p2 42 x 5", 42),
        ("Part 1: 7\nanswer 42, in 0.25 s or 250ms", 42),
        ("Just (-42)", -42),
        ("total: 42.0", 42),
        ("248,750,699", 248750699),
        ("Part 2: 4.5", 4.5),
        ("Part 2: none, in sha256", None),
    ],
)
def test_reading_an_answer(output, answer):
    assert (find_answer(output, 2) or [None])[0] == answer


@posix_only
def test_a_wrong_command_has_its_line_quoted():
    wrong = finding(7, ["sh", "-c", 'echo "Part 2: $(wc -l < "$0") hands"; echo 99', "{}"])
    assert wrong.got == wrong.input.count("\n")
    assert '1 hands"' in str(wrong)


@posix_only
@pytest.mark.parametrize(
    ("script", "words"), [("exit 3", "status 3"), ("kill -KILL $$", "signal 9")]
)
def test_a_command_that_fails(script, words):
    wrong = finding(10, ["sh", "-c", f"echo 1; printf 'oh\\033no' >&2; {script}"])
    assert wrong.got is None
    assert words in str(wrong)
    assert "oh\\x1bno" in str(wrong)


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def assert_ended(pids):
    for _ in range(100):
        if any(map(is_running, pids)):
            time.sleep(0.1)
    assert not any(map(is_running, pids))


@linux_only
def test_a_hung_command_is_ended_with_its_children(tmp_path):
    script = f"sleep 600 & echo $! >> {tmp_path}/children; yes noise"
    wrong = finding(7, ["sh", "-c", script], timeout=0.5)
    assert wrong.got is None
    assert "timed out" in str(wrong)
    assert "noise" in str(wrong)
    assert len(str(wrong)) < 2000
    children = (tmp_path / "children").read_text().split()
    assert 1 <= len(children) <= 2
    assert_ended(children)


@linux_only
@pytest.mark.parametrize("name", ["TERM", "INT"])
def test_a_solver_does_not_outlive_the_command(tmp_path, name):
    script = f"echo $$ > {tmp_path}/solver; sleep 0.2; kill -{name} $PPID; exec sleep 600"
    status = run("check", 7, "--part", 1, "--", "sh", "-c", script, preexec_fn=heed_ctrl_c)[0]
    assert status == {"TERM": 143, "INT": 130}[name]
    assert_ended((tmp_path / "solver").read_text().split())


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("flags", "status", "words"), [([], 0, "right on all"), (["-DJOKER=11"], 1, "not weakest")]
)
def test_a_compiled_program_from_the_command_line(tmp_path, flags, status, words):
    subprocess.run(
        ["cc", *flags, ROOT / "tests/native/solver.c", "-o", tmp_path / "solver"], check=True
    )
    done = run("check", 7, "--part", 2, "--", tmp_path / "solver")
    assert (done[0], done[2]) == (status, "")
    assert words in done[1]


def test_a_missing_command():
    status, _, err = run("check", 7, "--part", 1, "--", os.path.join("no", "such", "solver"))
    assert status == 1
    assert "cannot run" in err
