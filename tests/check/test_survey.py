"""The survey of a day 10 program: its topics are pure, and it tells only what was seen."""

import json
import os
import pickle
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
import wrong_solvers as wrong
from checking import CHECK, finding, report
from helpers import posix_only

import aoc23
from aoc23_check.maze.inputs import START_KINDS, rich_mazes
from aoc23_check.maze.topics import small_mazes
from aoc23_check.report.layout import as_html

TOPICS = {"ring", "start", "steps", "bends", "squeeze", "strays", "edge", "size"}
OWN = aoc23.generate(10, 40, seed=3)


def off_by_one_if(is_misled):
    return lambda text: aoc23.solve(10, text).part2 + bool(is_misled(aoc23.PipeMaze(text)))


def has_a_stray_next_to_s(maze):
    row, column = maze.start
    near = [(row + r, column + c) for r, c in [(0, 1), (1, 0), (0, -1), (-1, 0)]]
    inside_the_grid = [at for at in near if max(at) < min(maze.shape) and min(at) >= 0]
    return any(maze[at] != "." and at not in maze.loop for at in inside_the_grid)


# Each has its own topic, and those that cannot be drawn without it.
FAULTS = {
    "S is no crossing": (partial(wrong.scan, start="S"), "start", ""),
    "one way round": (partial(wrong.by_sides, both_ends=True, clockwise_only=True), "start", ""),
    "a pipe next to S": (off_by_one_if(has_a_stray_next_to_s), "start", ""),
    "only bars cross": (partial(wrong.scan, crossing="|"), "steps", "start bends squeeze edge"),
    "one side of bends": (wrong.by_sides, "bends", ""),
    "no squeezing": (wrong.without_squeezing, "squeeze", "start bends"),
    "only ground": (partial(wrong.scan, counted="."), "strays", "start"),
    "strays are walls": (partial(wrong.scan, walls_stray=True), "strays", "start"),
    "the first column": (off_by_one_if(lambda m: any(c == 0 for _, c in m.loop)), "edge", ""),
    "not square": (off_by_one_if(lambda m: m.shape[0] != m.shape[1]), "edge", ""),
    "a long loop": (off_by_one_if(lambda m: len(m.loop) > 9999), "size", ""),
    "a large grid": (off_by_one_if(lambda m: m.shape[0] > 128), "size", ""),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_fails_its_own_topic_and_no_other(name):
    solver, topic, unclear = FAULTS[name]
    survey = report(10, solver, budget={}).failures[0].survey
    assert {each for each in survey if not survey[each]} == {topic}
    assert TOPICS - survey.keys() <= set(unclear.split())


def test_each_maze_has_the_kind_of_s_that_the_program_needs():
    for kind in START_KINDS:
        mazes = [maze for maze in small_mazes([kind], kind) if maze.topic != "start"]
        assert {each.start_kind for maze in mazes for each in (maze.shape, maze.twin)} == {kind}


def test_a_right_solver_meets_each_tile_on_each_side_of_s():
    seen = set()
    for maze in map(aoc23.PipeMaze, rich_mazes()):
        row, column = maze.start
        if 0 < row < maze.shape[0] - 1 and 0 < column < maze.shape[1] - 1:
            steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
            seen |= {(maze.start_pipe, r, c, maze[row + r, column + c]) for r, c in steps}
    beside_a_free_side = {each for each in seen if each[3] != "."}
    assert len(beside_a_free_side) >= 6 * 2 * 3 + 6 * 2  # and at least one on each joined side
    for pipe, (r, c), tiles in [("L", (1, 0), "-7F"), ("|", (0, 1), "|LF"), ("7", (-1, 0), "-LJ")]:
        assert {(pipe, r, c, tile) for tile in tiles} <= seen


def test_two_faults_are_told_and_the_one_that_spoils_the_answer_leads():
    def solver(text):
        return wrong.scan(text, counted=".") + (aoc23.PipeMaze(text).start_pipe == other)

    other = "7" if aoc23.PipeMaze(OWN).start_pipe != "7" else "J"
    found = report(10, solver, own=OWN)
    assert found.failures[0].explanation.startswith("Your program fails on pipes that are not")
    assert "takes the place of its stray pipes, so this is the bug to fix" in found.words
    assert f"S in the place of {other}, which your input does not have" in found.words
    assert as_html(found.result).count("<tr><th>wrong</th>") == 2


def test_moving_s_is_not_said_to_show_the_bug():
    pipe = aoc23.PipeMaze(OWN).start_pipe
    found = report(10, off_by_one_if(lambda maze: maze.start_pipe == pipe), own=OWN)
    assert f"wrong with S in the place of {pipe}, as in your input" in found.words
    assert "the bug to fix" not in found.words


def test_if_a_ring_fails_no_other_topic_is_told():
    found = report(10, lambda text: aoc23.solve(10, text).part2 - 100.5, own=OWN)
    assert found.failures[0].survey == {"ring": False}
    assert "whole number" in found.words
    assert "print the maze with an I" in found.words


def test_a_survey_is_pickled_and_day_7_has_none():
    wrong_answer = pickle.loads(pickle.dumps(finding(10, wrong.without_squeezing)))
    assert wrong_answer.failures[0].survey["squeeze"] is False
    assert finding(7, wrong.CARDS["reversed"][1]).failures[0].survey is None


@pytest.mark.thorough
def test_a_window_has_the_loop_in_it_and_is_drawn_once():
    def solver(text):
        maze = aoc23.PipeMaze(text)
        assert maze.shape == (140, 140)
        return wrong.scan(text, counted=".")

    said = str(report(10, solver, own=aoc23.generate(10, seed=1)))
    assert "grid of full size" in said
    assert len(re.findall(r"[-|LJ7F.]S[-|LJ7F.]", said)) == 3


@posix_only
@pytest.mark.thorough
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour(no_color):
    Path("input.txt").write_text(OWN)
    code = "import aoc23; m = aoc23.load('input.txt'); print(sum(m[t] == '.' for t in m.inside))"
    words = [sys.executable, "-m", "aoc23", "check", "10", *CHECK[2:], "--part", "2"]
    command = ["--", sys.executable, "-c", code]
    ours, theirs = os.openpty()
    variables = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*words, *command], stdout=theirs, env=variables)
    shown = os.read(ours, 1 << 16).decode()
    for descriptor in (ours, theirs):
        os.close(descriptor)
    assert ("mwrong\x1b[0m" in shown, "m?\x1b[0m" in shown) == (not no_color, not no_color)
    as_json = subprocess.run([*words, "--json", *command], capture_output=True).stdout
    assert json.loads(as_json)["failures"][0]["survey"]["strays"] is False
