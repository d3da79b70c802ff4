"""Finding the answer in all that a solver prints."""

import itertools

import pytest
from checking import OWN, report, reports
from helpers import flat

import aoc23

# In these, {0} is part 1, {1} is part 2, {n} the number of lines, and {run} differs in each run.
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
    "{0} {1}",
    "{0:,} and then {1:,}",
    "{spaced[0]}\n{spaced[1]}",
    "{swiss[0]}\n{swiss[1]}",
    "答案是{0}\n答案是{1}",
    "{0:.1f}\n{1:.12e}",
    "{debug}{0}\n{debug}{1}\n{grid}",
    "running ./part1.py\n{0} {1}",
    "{0}\n{1}\n{sometimes}",
    "{0}\npart1 ran in 6.{n}e-05 seconds\n{1}\npart2 ran in 0.00{n} seconds",
    "{0}\n{1}\npeak {n}0 KB\nelapsed {run}",
    'Warning at File "main.py", line {n}7\n{0}\n{1}\n  at Main.run(Main.java:{n}3)',
]


def printing(output, errors=(0, 0)):
    runs = itertools.count(1000)

    def solver(text):
        answers = [sum(pair) for pair in zip(aoc23.solve(7, text), errors, strict=True)]
        return output.format(
            *answers,
            n=text.count("\n"),
            run=(run := next(runs)),
            sometimes=f"retried {run}" if run % 2 else "",
            spaced=[f"{answer:,}".replace(",", " ") for answer in answers],
            swiss=[f"{answer:,}".replace(",", "’") for answer in answers],
            debug="".join(f"hand {line}\n" for line in text.splitlines()[:50]),
            grid=".7F7.\n.17..",
        )

    return solver


@pytest.mark.parametrize("output", OUTPUTS)
def test_both_right_answers_are_found(output):
    found = reports(7, printing(output))
    assert [(each.part, each.verdict) for each in found] == [(1, "right"), (2, "right")]


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.thorough
def test_a_wrong_answer_is_found(output, part):
    own = aoc23.generate(7, 200, seed=1)
    wrong = report(7, printing(output, (1, 0) if part == 1 else (0, 1)), part, own=own)
    assert (wrong.verdict, wrong.answer) == ("wrong", aoc23.solve(7, own)[part - 1] + 1)


@pytest.mark.parametrize(
    "output",
    [
        "Part 1: {1}",
        "Part 1:\n{1}",
        "Part 1: {0}\n{debug}Part 2: None",
        "Read {n} hands",
        "Part 2: 1234\nused {run}",
        "Part 1: {0}\npeak {n}4 KB",
    ],
)
def test_no_answer_stays_possible(output):
    assert report(7, printing(output)).verdict == "unusable"


def test_a_label_beats_a_right_number_elsewhere():
    (failure, *_) = report(7, printing("so far {1}\nPart 2: {1}0")).failures
    assert failure.got == 10 * failure.expected


def test_a_stub_that_reads_its_input_is_wrong():
    assert report(7, printing("Part 1: {0}\nPart 2: 0")).verdict == "wrong"


def test_doubt_is_said_only_where_there_is_some():
    assert "--answer" in flat(report(7, printing("got {1}", (0, 1))))
    assert "--answer" not in flat(report(7, printing("Part 2: {1}", (0, 1))))


@pytest.mark.parametrize(
    ("output", "verdict"),
    [("sum {1}\nlast {1}1", "wrong"), ("Part 1: {1}", "right"), ("{n}5\n0", "wrong")],
)
def test_a_given_answer_settles_the_place(output, verdict):
    answer = int(printing(output)(OWN).split()[-1])
    found = report(7, printing(output), own=OWN, answer=answer)
    assert (found.verdict, found.answer) == (verdict, answer)


def test_a_given_answer_needs_its_part_its_input_and_to_be_printed():
    assert report(7, printing("{1}"), own=OWN, answer=5).verdict == "unusable"
    assert report(7, printing("{1}"), answer=5).verdict == "unusable"
    with pytest.raises(ValueError, match="part"):
        aoc23.check(7, printing("{1}"), input=OWN, answer=5)


@pytest.mark.parametrize(
    ("output", "errors", "verdicts"),
    [
        ("{1}", (0, 0), {2: "right"}),
        ("{0}\ntotal {0}", (0, 0), {1: "right"}),
        ("{1}", (0, 1), {2: "wrong"}),
        ("{0}\n{1}000", (0, 0), {1: "right", 2: "wrong"}),
        ("Part 1: {0}\nPart 2: {0}", (0, 0), {1: "right", 2: "wrong"}),
        ("{0}\n{1}", (1, 0), {1: "wrong", 2: "right"}),
    ],
)
def test_each_part_that_is_answered_is_judged(output, errors, verdicts):
    found = reports(7, printing(output, errors))
    assert {each.part: each.verdict for each in found} == verdicts
