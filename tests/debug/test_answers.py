"""Finding the answer in all that a solver prints."""

import pytest
from helpers import finding, flat

import aoc23
from aoc23._debug.running import runner as trial

pytestmark = pytest.mark.unsanitized

# In these, {0} is part 1, {1} is part 2, and {n} the number of lines.
OUTPUTS = [
    "{0}\n{1}",
    "Part 1 (day 10): {0}\nPart 2 (day 10): {1}",
    "part1_answer = {0}\npart2_answer = {1}",
    "Part 01: {0}\nPart 02: {1}",
    "Q1: {0}\nQ2: {1}\nDone in 3 steps",
    "part2={1} part1={0}",
    "working 50%\r\x1b[2K{0}\n\x1b[1m{1}\x1b[0m",
    "{0}\n{1}\nTime: 0:00:00.00{n}",
    "--- Part 1 ---\nRead {n} hands\nTotal: {0}\n--- Part 2 ---\nRead {n} hands\nTotal: {1}",
    "Solving part 1 and part 2\n{0}\n{1}",
    "example: [ 1234, 4321 ]\ninput: [ {0}, {1} ] in {n}ms",
    "{0},{1}",
    "{0:,} and then {1:,}",
    "{0:.1f}\n{1:.12e}",
    "{debug}{0}\n{debug}{1}\n{grid}",
    "running ./part1.py\n{0} {1}",
]


@pytest.fixture(autouse=True)
def no_extra_inputs(monkeypatch):
    monkeypatch.setattr(trial, "_QUICK", 0)
    monkeypatch.setattr(trial, "_PATIENCE_WITH_LARGE", 0)


def printing(output, errors=(0, 0)):
    def solver(text):
        answers = [
            answer + error for answer, error in zip(aoc23.solve(7, text), errors, strict=True)
        ]
        debug = "".join(f"hand {line}\n" for line in text.splitlines()[:50])
        return output.format(*answers, n=text.count("\n"), debug=debug, grid=".7F7.\n.17..")

    return solver


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.thorough
def test_the_answer_is_found_whether_right_or_wrong(output, part):
    own = aoc23.generate(7, 200, seed=1)
    assert aoc23.check(7, printing(output), part=part)
    wrong = finding(7, printing(output, (1, 0) if part == 1 else (0, 1)), part, input=own)
    assert (wrong.verdict, wrong.answer) == ("wrong", aoc23.solve(7, own)[part - 1] + 1)


@pytest.mark.parametrize(
    "output", ["Part 1: {1}", "Part 1:\n{1}", "Part 1: {0}\n{debug}Part 2: None", "Read {n} hands"]
)
def test_no_answer_stays_possible(output):
    assert finding(7, printing(output)).verdict == "unusable"


def test_a_label_beats_a_right_number_elsewhere():
    wrong = finding(7, lambda text: "so far {0}\nPart 2: {0}0".format(aoc23.solve(7, text).part2))
    assert (wrong.verdict, wrong.got) == ("wrong", 10 * wrong.expected)
    assert f'"Part 2: {wrong.got}"' in flat(wrong)


def test_a_stub_that_reads_its_input_is_wrong():
    assert finding(7, printing("Part 1: {0}\nPart 2: 0")).verdict == "wrong"
