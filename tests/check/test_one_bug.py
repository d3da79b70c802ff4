"""A report is about the one bug that matters, and the search stops once it has that."""

from functools import partial

import pytest
import wrong_solvers
from checking import finding, report, reports
from helpers import ROOT, flat, run

import aoc23

SOLVERS = {7: wrong_solvers.CARDS, 10: wrong_solvers.MAZES}
OWN_MAZE = aoc23.generate(10, 40, seed=3)
ground_only = partial(wrong_solvers.scan, counted=".")


def with_s_off_the_top(text):
    return aoc23.solve(10, text).part1 + (aoc23.PipeMaze(text).start[0] == 0)


@pytest.mark.parametrize(("day", "name"), [(day, name) for day in SOLVERS for name in SOLVERS[day]])
@pytest.mark.thorough
def test_a_known_mistake_takes_few_runs(day, name):
    part, solver, words = SOLVERS[day][name]
    inputs = (aoc23.generate(day, 1000 if day == 7 else 40, seed) for seed in range(200))
    own = next(text for text in inputs if solver(text) != aoc23.solve(day, text)[part - 1])
    found = report(day, solver, part, own=own, budget={})
    assert found.run_count <= {7: 45, 10: 70}[day]
    assert len(found.failures[0].input) <= 200
    assert words in found.mistake


def test_the_part_that_is_wrong_leads_and_the_other_is_not_searched():
    seen = []

    def is_a_trap(text):
        return text.startswith(".FS7.")

    def solver(text):
        seen.append(text)
        return aoc23.solve(10, text).part1 + is_a_trap(text), ground_only(text)

    wrong = finding(10, solver, part=None, input=OWN_MAZE)
    assert (wrong.part, wrong.verdict, len(wrong.failures)) == (2, "wrong", 1)
    assert str(wrong).startswith("Day 10, part 2: wrong.")
    assert "Day 10, part 1: right. It passed" in str(wrong)
    assert OWN_MAZE in seen
    assert not any(map(is_a_trap, seen))


def test_the_other_part_is_judged_by_the_runs_that_were_made_anyway():
    def solver(text):
        return aoc23.solve(10, text).part1 + (len(text) < 100), ground_only(text)

    first, second = reports(10, solver, own=OWN_MAZE)
    assert (first.verdict, second.verdict) == ("fragile", "wrong")
    assert len(str(first).splitlines()) <= 3


def test_a_crash_in_the_wrong_part_is_no_fault_of_the_other():
    def solver(text):
        print("Part 1:", aoc23.solve(7, text).part1)
        print("Part 2:", aoc23.solve(7, text).part2 // ("JJJJJ" not in text))

    first, second = reports(7, solver, own="JJJJJ 5\nKK234 7\n")
    assert (first.verdict, second.verdict) == ("right", "wrong")


def test_a_harmless_assumption_does_not_lead():
    pipe = aoc23.PipeMaze(OWN_MAZE).start_pipe
    found = report(10, partial(ground_only, start=pipe), own=OWN_MAZE)
    assert found.mistake == "stray pipes not counted"


def test_right_answers_are_told_first_and_one_weakness_follows():
    def solver(text):
        return with_s_off_the_top(text), aoc23.solve(10, text).part2 + (len(text) == 42)

    said = flat(finding(10, solver, part=None, input=aoc23.generate(10, 72, seed=3)))
    assert said.startswith("Both of your answers for your input are right")
    assert (said.count(": fragile."), said.count("should be")) == (2, 1)


def test_a_change_that_mends_the_users_maze_by_luck_is_not_blamed():
    own = ROOT / "examples" / "day10-small.txt"
    found = report(10, partial(wrong_solvers.scan, crossing="|", start="S"), own=own)
    assert found.mistake == "every bend is a crossing, or none"
    assert not found.finding.when_avoided


def test_an_answer_of_0_gets_no_cause():
    def solver(text):
        return aoc23.solve(10, text).part2 * (aoc23.PipeMaze(text).start_pipe == "|")

    found = report(10, solver, own=OWN_MAZE)
    assert found.verdict in ("wrong", "fragile")
    assert not found.mistake
    assert "wrong with S in the place of" in flat(found)


def test_no_tile_is_pointed_at_without_a_known_mistake():
    found = report(10, lambda text: 3 * aoc23.solve(10, text).part2 + 5, own=OWN_MAZE)
    assert not found.mistake
    assert "row" not in str(found)


@pytest.mark.parametrize("miss", [-20, -3, -1, 1, 2, 20])
@pytest.mark.sampled
def test_diagnose_names_nothing_for_a_near_miss(miss):
    own = aoc23.generate(10, seed=1)
    diagnosis = aoc23.diagnose(10, own, part=2, answer=aoc23.solve(10, own).part2 + miss)
    assert not diagnosis.mistakes
    assert "check can tell" in str(diagnosis)


def test_a_huge_input_is_refused(tmp_path):
    huge = aoc23.generate(10, 520, seed=1)
    with pytest.raises(ValueError, match="256 KB"):
        aoc23.check(10, lambda text: pytest.fail("it was run"), input=huge)
    with pytest.raises(ValueError, match="256 KB"):
        aoc23.diagnose(10, huge, part=2, answer=1)
    (tmp_path / "huge.txt").write_text(huge)
    status, _, message = run("diagnose", 10, tmp_path / "huge.txt", "--part", 2, "--answer", 1)
    assert (status, "256 KB" in message) == (1, True)


def test_the_first_mazes_try_the_most():
    seen = []
    report(10, lambda text: seen.append(text) or aoc23.solve(10, text), own=OWN_MAZE)
    mazes = [aoc23.PipeMaze(text) for text in seen[:20] if text != OWN_MAZE]
    assert {maze.start_pipe for maze in mazes} == set("|-LJ7F")
    assert {(rows > columns) - (rows < columns) for rows, columns in (m.shape for m in mazes)} == {
        -1,
        0,
        1,
    }
    assert any(0 in maze.start for maze in mazes)
    assert any(maze[at] != "." for maze in mazes for at in maze.inside)
