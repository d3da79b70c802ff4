"""What `check` says of wrong solvers: every fault, small, and nothing untrue."""

import csv
from functools import cache, partial

import oracle
import pytest
import wrong_solvers
from helpers import as_text, assert_fair, finding, flat, run

import aoc23
from aoc23._debug.cards.model import CLASSES
from aoc23._debug.running import runner as trial

pytestmark = pytest.mark.unsanitized

SOLVERS = {7: wrong_solvers.CARDS, 10: wrong_solvers.MAZES}
EVERY_SOLVER = [(day, name) for day in SOLVERS for name in SOLVERS[day]]
OWN_HANDS = aoc23.generate(7, seed=9)


@pytest.fixture(autouse=True)
def no_extra_inputs(monkeypatch):
    """A slow solver gets none, so no explanation may depend on them."""
    monkeypatch.setattr(trial, "_QUICK", 0)


@pytest.fixture
def no_large_inputs(monkeypatch):
    monkeypatch.setattr(trial, "_PATIENCE_WITH_LARGE", 0)


def tiles_in(text):
    return len("".join(text.split()))


@pytest.mark.usefixtures("no_large_inputs")
@pytest.mark.parametrize(("day", "name"), EVERY_SOLVER)
def test_a_wrong_solver_is_caught_small_and_its_mistake_named(day, name):
    (part, solver, words), inputs = SOLVERS[day][name], []
    wrong = finding(day, lambda text: inputs.append(text) or solver(text), part)
    # It also tries other line ends, nonsense, and whether the function wants lines or a path.
    texts = {text for text in inputs if isinstance(text, str) and text.count("\n") > 1}
    for text in texts:
        assert_fair(day, as_text(text.splitlines()))
    assert wrong.expected == oracle.solve(day, wrong.input)[part - 1]
    assert wrong.expected != wrong.got == solver(wrong.input)
    assert wrong.input.count("\n") <= 3 if day == 7 else tiles_in(wrong.input) <= 100
    assert words in flat(wrong)
    assert len(str(wrong).splitlines()) <= 36


def class_of(hand):
    return sorted(hand.count(card) for card in set(hand) - {"J"})


def misfiling(kinds):
    by_class = {str(class_of(hand)): kind for hand, kind in kinds.items()}
    return lambda hand: by_class.get(str(class_of(hand))) or wrong_solvers.kind(hand)


@pytest.mark.usefixtures("no_large_inputs")
@pytest.mark.parametrize("example", CLASSES)
@pytest.mark.thorough
def test_any_class_in_a_neighbouring_type_is_caught(example):
    right = wrong_solvers.kind(example)
    for kind in {right - 1, right + 1} & set(range(1, 8)):
        wrong = finding(7, wrong_solvers.with_kind(misfiling({example: kind})))
        assert wrong.input.count("\n") == 2
        assert class_of(example) in [class_of(line[:5]) for line in wrong.input.splitlines()]


@pytest.mark.parametrize("tie", [wrong_solvers.values, str], ids=["right ties", "ASCII ties"])
def test_every_fault_is_reported_at_once(tie):
    kinds, runs = {"88J77": 4, "86JJ7": 2, "8JJJ7": 7}, []
    solver = partial(wrong_solvers.cards, kind=misfiling(kinds), tie=tie)
    wrong = finding(7, lambda text: runs.append(text) or solver(text), input=OWN_HANDS)
    assert len(runs) <= 400
    assert len(wrong.failures) == 3 + (tie is str)
    for failure in wrong.failures:
        assert failure.input.count("\n") <= 3
        assert oracle.camel_cards(failure.input)[1] == failure.expected != failure.got
    for hand, kind in kinds.items():
        (said,) = (f.explanation for f in wrong.failures if hand in f.explanation)
        own = sum(class_of(line[:5]) == class_of(hand) for line in OWN_HANDS.splitlines())
        assert (
            f"as {aoc23.HandType(kind)}, but that hand is {aoc23.hand_type(hand, jokers=True)}"
            in said
        )
        assert f" {own} of your hands" in said
    assert "not wild" not in flat(wrong)


def test_the_crash_on_the_users_input_comes_before_a_wrong_tie():
    solver = wrong_solvers.with_tie(
        lambda hand: [hand.replace("J", "")[0], hand.replace("T", "9")][1:]
    )
    wrong = finding(7, solver, input=OWN_HANDS)
    assert (wrong.input, wrong.got, len(wrong.failures)) == ("JJJJJ 1\n", None, 2)
    assert "18 of the 19" in flat(wrong)


def test_a_bug_that_needs_size_is_not_blamed_on_bends_or_edges():
    wrong = finding(10, lambda t: aoc23.solve(10, t).part2 + (min(aoc23.PipeMaze(t).shape) > 11))
    assert (len(wrong.failures), "larger one" in flat(wrong)) == (1, True)
    assert len(finding(10, SOLVERS[10]["open shoelace"][1]).failures) == 1


def test_its_order_of_the_cards_is_read_off():
    solver = wrong_solvers.with_tie(lambda hand: wrong_solvers.values(hand, "J2345679T8QAK"))
    assert "J 2 3 4 5 6 7 9 T 8 Q A K" in flat(finding(7, solver))


def test_the_fault_that_spoils_the_users_answer_comes_first():
    solver = wrong_solvers.with_kind(misfiling({"88J77": 4, "8JJJ7": 4}))
    for hand in ["22J33", "2JJJ3"]:
        wrong = finding(7, solver, input=f"{hand} 5\nAAAKQ 7\n")
        assert class_of(hand) in [class_of(line[:5]) for line in wrong.input.splitlines()]


def full_size_only(solver, lines):
    return lambda text: text.split("\n", lines)[lines] or solver(text)


@pytest.mark.parametrize(
    ("day", "solver"),
    [
        (7, full_size_only(partial(aoc23.solve, 7), 1000)),
        (7, lambda text: wrong_solvers.cards(text, first=1001 - text.count("\n"))),
        (10, full_size_only(partial(aoc23.solve, 10), 140)),
    ],
)
def test_a_solver_for_full_size_only_is_fragile(day, solver):
    wrong = finding(day, solver)
    assert (wrong.verdict, len(wrong.failures)) == ("fragile", 1)
    assert ("1,000" if day == 7 else "140 × 140") in wrong.failures[0].explanation


@pytest.mark.parametrize(
    ("day", "solver", "words"),
    [
        (7, full_size_only(SOLVERS[7]["jokers stay"][1], 1000), "left in the counts"),
        (7, lambda t: SOLVERS[7]["jokers stay"][1](t, first=1001 - t.count("\n")), "86JJ7"),
        (10, full_size_only(partial(wrong_solvers.scan, counted="."), 140), "of 140 × 140"),
    ],
)
@pytest.mark.thorough
def test_such_a_solver_still_hears_of_its_bug(day, solver, words):
    wrong = finding(day, solver)
    assert (wrong.verdict, len(wrong.failures) > 1, words in flat(wrong)) == ("wrong", True, True)
    assert len(str(wrong).splitlines()) <= 36


def coping_if(copes):
    return lambda text: aoc23.solve(10, text).part2 // copes(aoc23.PipeMaze(text))


@pytest.mark.parametrize(
    ("copes", "verdict", "words"),
    [
        (lambda maze: maze.shape[0] == maze.shape[1], "fragile", "a square grid"),
        (lambda maze: maze.start[0] > 0, "fragile", "S is off the edge"),
        (lambda maze: maze.start_pipe == "J", "fragile", "right with S on J,"),
        (lambda maze: maze.start_pipe in "|LJ", "fragile", "right with S on |, L or J,"),
        (lambda maze: min(row for row, _ in maze.loop) > 0, "wrong", "touches the top edge"),
    ],
)
def test_an_assumption_is_told_from_a_bug(copes, verdict, words):
    wrong = finding(10, coping_if(copes))
    assert (wrong.verdict, len(wrong.failures)) == (verdict, 1)
    assert words in wrong.failures[0].explanation


@cache
def own_maze(pipe):
    """One that each of the second bugs spoils."""
    mazes = (aoc23.generate(10, 30, seed) for seed in range(999))
    with_pipe = (text for text in mazes if aoc23.PipeMaze(text).start_pipe == pipe)
    solvers = [partial(wrong_solvers.scan, **bug) for bug in SECOND_BUGS.values()]
    return next(t for t in with_pipe if all(s(t) != aoc23.solve(10, t).part2 for s in solvers))


def test_the_place_of_s_is_kept():
    own = own_maze("|")
    start = aoc23.PipeMaze(own).start
    wrong = finding(10, coping_if(lambda maze: maze.start == start), input=own)
    assert (wrong.verdict, len(wrong.failures)) == ("fragile", 1)
    assert "that place" in flat(wrong)


SECOND_BUGS = {
    "ground only": {"counted": "."},
    "bars only": {"crossing": "|"},
    "every pipe": {"crossing": "|-LJF7"},
    "strays cross": {"walls_stray": True},
}


def hard_coded(pipe, walks, **bug):
    def solver(text):
        if walks and aoc23.PipeMaze(text).start_pipe != pipe:
            raise KeyError("the loop does not close")
        return wrong_solvers.scan(text, start=pipe, **bug)

    return solver


@pytest.mark.parametrize("pipe", oracle.PIPES)
@pytest.mark.parametrize("walks", [False, True], ids=["in the scan", "in the walk"])
@pytest.mark.usefixtures("no_large_inputs")
@pytest.mark.parametrize("has_input", [False, True], ids=["bare", "with input"])
@pytest.mark.thorough
def test_a_hard_coded_pipe_hides_no_second_bug(pipe, walks, has_input):
    own = own_maze(pipe) if has_input else None
    assert finding(10, hard_coded(pipe, walks), input=own).verdict == "fragile"
    for name, bug in SECOND_BUGS.items():
        wrong = finding(10, hard_coded(pipe, walks, **bug), input=own)
        assert (wrong.verdict, tiles_in(wrong.input) <= 100) == ("wrong", True), name
        assert hard_coded(pipe, walks)(wrong.input) == wrong.expected, name
        assert "that size" not in flat(wrong)


@pytest.mark.parametrize(
    ("name", "needs", "mark"),
    [
        ("ground only", "pipe inside the loop", "?"),
        ("no squeezing", "squeezing", "!"),
        ("corners", "bends", "?"),
        ("one direction", "direction of travel", "!"),
        ("strays as walls", "Stray pipes", ""),
    ],
)
def test_what_a_failure_needs_is_found_by_experiment(name, needs, mark):
    wrong = finding(10, SOLVERS[10][name][1])
    assert len(wrong.failures) == 1
    assert needs in wrong.failures[0].explanation.partition("Its answers all fit")[0]
    assert f"    {mark}  " in str(wrong) or not mark
    assert "under S" not in flat(wrong)


@pytest.mark.thorough
def test_the_users_own_maze_is_shrunk_as_a_shape():
    def solver(text):
        return aoc23.solve(10, text).part2 + ("F7F7F7" in text and "7L7L7" in text)

    own = next(
        t
        for t in (aoc23.generate(10, seed=s) for s in range(99))
        if solver(t) > aoc23.solve(10, t).part2
    )
    wrong = finding(10, solver, input=own)
    assert (wrong.verdict, wrong.got) == ("wrong", wrong.expected + 1)
    assert tiles_in(wrong.input) < tiles_in(own) / 4
    assert "Its answers all fit" not in flat(wrong)


@pytest.mark.parametrize("day", [7, 10])
def test_the_cases_are_few_fair_and_right(day):
    cases = aoc23.cases(day)
    assert len({case.name.lower() for case in cases}) == len(cases) <= 60
    for name, text, *answers in cases:
        assert name.replace("-", "").isalnum()
        assert_fair(day, text)
        assert (len(text) < 1000, tuple(answers)) == (True, oracle.solve(day, text))


@pytest.mark.parametrize(("day", "name"), EVERY_SOLVER)
def test_the_cases_catch_each_mistake(day, name):
    part, solver, _ = SOLVERS[day][name]
    assert any(solver(case.text) != case[1 + part] for case in aoc23.cases(day))


def test_the_cases_command_writes_them_and_overwrites_nothing(tmp_path):
    folder = tmp_path / "new" / "cases"
    assert run("cases", 10, folder)[0] == 0
    with open(folder / "answers.tsv", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert [
        (r["file"], (folder / r["file"]).read_text(), r["day"], r["part1"], r["part2"])
        for r in rows
    ] == [
        (f"{name}.txt", text, "10", str(one), str(two)) for name, text, one, two in aoc23.cases(10)
    ]
    before = sorted(folder.iterdir())
    assert run("cases", 7, folder)[0] == 1
    assert sorted(folder.iterdir()) == before
