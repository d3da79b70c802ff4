"""`check` on plain calls: its inputs, its verdicts, and what it makes of results."""

import itertools
import json
import pickle
import sys
from decimal import Decimal
from types import SimpleNamespace

import numpy as np
import oracle
import pytest
import wrong_solvers
from checking import examined, finding, plain_check, report, reports
from helpers import HANDS, assert_fair, flat

import aoc23
from aoc23_check.report.wrong_answer import RunCount
from aoc23_check.solver.python.calling import result_as_text

OWN = {7: aoc23.generate(7, seed=9), 10: aoc23.generate(10, 40, seed=9)}


def right(day):
    return lambda text: aoc23.solve(day, text)


@pytest.mark.parametrize("day", [7, 10])
def test_a_right_solver_passes_on_fair_inputs(day):
    inputs = []
    runs = plain_check(day, lambda text: inputs.append(text) or aoc23.solve(day, text), part=2)
    assert 20 < runs == len(inputs) <= 60
    assert max(text.count("\n") for text in inputs) == (1000 if day == 7 else 140)
    for text in inputs:
        assert_fair(day, text)


@pytest.mark.parametrize(
    "convert",
    [str, float, Decimal, np.int64, "Part 1: {:,}".format, print, lambda n: np.array([n, 0])],
)
def test_other_forms_of_an_answer(convert):
    assert plain_check(7, lambda text: convert(aoc23.solve(7, text).part1), part=1)


@pytest.mark.parametrize(
    "result",
    [10**5000, float("nan"), {}, None, 42],
    ids=lambda x: type(x).__name__,
)
def test_what_is_no_answer(result):
    wrong = finding(7, lambda text: result)
    assert (wrong.verdict, wrong.answer) == ("unusable", None)
    assert wrong.expected == oracle.camel_cards(wrong.input)[1]


def test_a_large_decimal_is_a_number():
    assert result_as_text(Decimal(10) ** 30) == str(10**30)


def test_the_users_input_comes_first_and_sets_the_form():
    own, inputs = OWN[7].rstrip().replace("\n", "\r\n"), []
    plain_check(7, lambda text: inputs.append(text) or aoc23.solve(7, text), part=1, input=own)
    assert inputs[0] == own
    assert all(text == "\r\n".join(text.splitlines()) for text in inputs)


def test_the_verdict_on_the_users_input_keeps_its_answer_secret():
    solver = wrong_solvers.CARDS["joker not weakest"][1]
    wrong = finding(7, solver, input=OWN[7])
    answer = aoc23.solve(7, OWN[7]).part2
    assert (wrong.verdict, wrong.answer) == ("wrong", solver(OWN[7]))
    assert ("too high" if wrong.answer > answer else "too low") in flat(wrong)
    assert str(answer) not in str(wrong)
    fragile = finding(7, solver, input="23456 7\nAAKKQ 3\n")
    assert (fragile.verdict, fragile.answer) == ("fragile", 13)


def test_a_failure_on_the_users_input_alone_is_not_given_away():
    wrong = finding(7, lambda text: aoc23.solve(7, text).part2 + (text == OWN[7]), input=OWN[7])
    assert (wrong.verdict, wrong.input) == ("wrong", OWN[7])
    assert str(wrong.expected) not in str(wrong)


def split_at(line_end):
    return lambda text: aoc23.solve(
        7, [" ".join((line[:5], str(int(line[6:])))) for line in text.split(line_end)]
    )


@pytest.mark.parametrize(
    "solver",
    [split_at("\n"), split_at("\r\n"), lambda text: aoc23.solve(7, text[:-1])],
    ids=["no final newline", "CRLF", "a final newline"],
)
def test_the_form_that_a_solver_accepts_is_found(solver):
    assert plain_check(7, solver, part=2)


def test_a_form_that_spoils_the_users_answer_is_named():
    found = report(7, split_at("\n"), own=OWN[7])
    assert (found.verdict, len(found.failures)) == ("wrong", 1)
    assert "is right once the input is saved with no final newline" in found.words
    assert found.failures[0].input.count("\n") <= 3


def test_a_damaged_input_gets_its_note():
    with (
        pytest.warns(aoc23.InputWarning, match="cut short"),
        pytest.raises(OSError, match="cannot run"),
    ):
        aoc23.check(7, ["no such program"], input=OWN[7][:-2], sandbox=False)


def test_both_parts_come_from_the_same_runs():
    runs = [plain_check(10, right(10), part=part) for part in (1, 2, None)]
    assert len(set(runs)) == 1
    with pytest.raises(aoc23.WrongAnswer, match=r"(?s)part 2: wrong.*part 1: right") as caught:
        plain_check(7, lambda text: (aoc23.solve(7, text).part1,) * 2)
    assert (caught.value.part, caught.value.got) == (2, aoc23.solve(7, caught.value.input).part1)


def test_ctrl_c_shows_the_input():
    def solver(text):
        raise KeyboardInterrupt(text)

    stdout = sys.stdout
    with pytest.raises(KeyboardInterrupt) as caught:
        plain_check(10, solver, part=1)
    assert caught.value.args[0] in caught.value.__notes__[0]
    assert sys.stdout is stdout


def stuck():
    raise TimeoutError


@pytest.mark.parametrize("hand", ["JJJJJ", "88J77"])
def test_a_rare_hand_is_also_tried_in_a_small_game(hand):
    def solver(text):
        return aoc23.solve(7, text).part2 + (hand in text and len(text) < 300)

    assert hand in finding(7, solver).input


def test_a_hang_is_a_failure():
    def solver(text):
        if aoc23.PipeMaze(text).start_pipe == "J":
            stuck()
        return aoc23.solve(10, text)

    found = report(10, solver)
    (failure,) = found.failures
    assert (found.verdict, aoc23.PipeMaze(failure.input).start_pipe) == ("fragile", "J")
    assert found.finding.run.outcome.timed_out


def test_a_hang_on_one_hand_is_not_waited_for_at_full_size():
    def solver(text):
        return stuck() if "JJJJJ" in text else aoc23.solve(7, text)

    found = report(7, solver)
    assert (found.verdict, found.failures[0].input) == ("wrong", "JJJJJ 1\n")


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sampled
def test_a_solver_that_is_wrong_at_random_is_given_no_rule(day, seed):
    calls = itertools.count(1)
    own = OWN[day] if seed % 2 else None
    found = report(day, lambda t: aoc23.solve(day, t).part2 + (next(calls) == 9 + seed), own=own)
    assert "The answer varies" in found.words


@pytest.mark.parametrize("own", [None, HANDS])
def test_state_left_between_calls_is_named(own):
    seen = []
    found = report(7, lambda text: seen.append(text) or aoc23.solve(7, "".join(seen)), own=own)
    assert "The answer varies" in found.words


def test_each_part_of_a_slow_solver_gets_its_own_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("aoc23_check.clock.time", SimpleNamespace(monotonic=lambda: now[0]))

    def solver(text):
        now[0] += 4
        first = wrong_solvers.in_part_1(tie=str)(text)
        return first, wrong_solvers.CARDS["JJJJJ lowest"][1](text)

    found = reports(7, solver)
    assert [(each.verdict, each.failures[0].input.count("\n")) for each in found] == [
        ("wrong", 2)
    ] * 2


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.parametrize(("small", "large"), [(0.02, 15), (15, 15), (0.1, 0.1)])
@pytest.mark.thorough
def test_a_slow_solver_is_right_in_good_time(day, small, large, monkeypatch):
    """On a clock that only the solver moves."""
    now = [0.0]
    monkeypatch.setattr("aoc23_check.clock.time", type("Clock", (), {"monotonic": lambda: now[0]}))

    def solver(text):
        now[0] += large if len(text) > 5000 else small
        return aoc23.solve(day, text)

    assert plain_check(day, solver, part=2, input=aoc23.generate(day, seed=1))
    # Past the budget come the run that oversteps it, the fewest probes, and one repeat.
    assert now[0] <= (120 + 5 * large if large > 1 else 12)


def test_a_solver_that_is_slow_on_some_hands_is_not_said_to_vary():
    seen = set()

    def solver(text):
        is_new = text not in seen
        seen.add(text)
        return stuck() if "JJJJJ" in text and is_new else aoc23.solve(7, text)

    assert "slow or stuck" in report(7, solver).words


def test_success_is_an_int_to_programs():
    runs = RunCount.of(examined(7, right(7)))
    assert repr(runs) == json.dumps(runs) == str(int(runs))
    assert type(pickle.loads(pickle.dumps(runs))) is int


def test_a_str_keeps_its_byte_order_mark():
    def solver(text):
        return aoc23.solve(7, text).part2 + text.startswith("\ufeff")

    assert "with no byte order mark" in flat(finding(7, solver, input="\ufeff" + OWN[7]))
