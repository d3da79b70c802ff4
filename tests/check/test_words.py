"""Every kind of fault and obstacle has words, and a report fits on a screen."""

import pytest
import wrong_solvers
from checking import finding, report
from helpers import flat

import aoc23
from aoc23_check.arguments import checked_solver
from aoc23_check.check import refusal
from aoc23_check.finding import Finding
from aoc23_check.maze import faults as maze_faults
from aoc23_check.reading.doubt import Doubt
from aoc23_check.report.layout import as_html, as_text
from aoc23_check.report.part import MOST_LINES
from aoc23_check.request import Request
from aoc23_check.steps import obstacles
from aoc23_check.trial import NOT_RUN

OBSTACLES = [
    (obstacles.CannotStart("no such program"), "no such program"),
    (obstacles.NoSandbox(), "own rights"),
    (obstacles.OtherLanguage("julia"), "julia"),
    (obstacles.NoIPython(), "install ipython"),
    (obstacles.CannotBeSent("the variable `best`"), "best"),
    (obstacles.AlwaysFails(), "every input"),
    (obstacles.IgnoresInput(), "nonsense"),
    (obstacles.ReadsAnotherFile("mine.txt", "example.txt"), "example.txt"),
    (obstacles.NoAnswer(), "Part 1: 42"),
    (obstacles.Unsure(Doubt(["<b>5</b>"], is_from_own_input=True, parts=[1]), None), "<b>5</b>"),
    (obstacles.NoOwnInput(), "input"),
    (obstacles.GivenAnswerNotFound(is_printed=True), "123"),
    (obstacles.TooSlow(time_limit=120), "600"),
]


def test_every_obstacle_is_tried_here():
    assert {type(each) for each, _ in OBSTACLES} == set(obstacles.Obstacle.__subclasses__())


@pytest.mark.parametrize(("obstacle", "fact"), OBSTACLES, ids=lambda each: type(each).__name__)
@pytest.mark.parametrize("is_from_python", [True, False])
def test_an_obstacle_is_told_with_its_facts(obstacle, fact, is_from_python):
    result = refusal(
        Request(7, checked_solver(len), answer=123, is_from_python=is_from_python), obstacle
    )
    assert fact in flat(as_text(result))
    assert "<b>5" not in as_html(result)


def test_a_title_names_no_part_that_is_only_a_guess():
    assert str(finding(7, lambda text: 1 // 0, part=None)).startswith("Day 7: unusable.")
    assert str(finding(7, lambda text: 1 // 0, part=2)).startswith("Day 7, part 2: unusable.")


def test_each_difference_between_mazes_has_its_own_words():
    findings = [Finding(maze_faults.DependsOn(each), NOT_RUN) for each in maze_faults.Difference]
    assert len({each.description.summary for each in findings}) == len(findings)


def test_a_drawing_is_left_out_if_the_report_would_be_too_long():
    def solver(text):
        is_tall = len({row for row, _ in aoc23.PipeMaze(text).loop}) >= 18
        return wrong_solvers.scan(text) + is_tall

    found = report(10, solver)
    assert 18 <= found.failures[0].input.count("\n") <= 24
    assert len(str(found).splitlines()) < min(18, MOST_LINES)
