"""When a known mistake is named, on runs that are made up."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from aoc23_check.mistake import Catalogue, Mistake
from aoc23_check.reading.run import NOT_RUN

MISTAKE = Mistake("one too many", "")


def run_of(text, got, expected=10):
    number = SimpleNamespace(value=got)
    return replace(
        NOT_RUN,
        text=text,
        answers={1: expected},
        is_own=text == "own",
        number=number,
        is_judged=True,
    )


def cause_for(answers, own_answer=None, replayed=11, picked=()):
    """The right answer is always 10, and the mistake is wrong on all inputs but the first."""
    runs = [run_of("easy", 10), *(run_of(str(i), got) for i, got in enumerate(answers))]
    own = None if own_answer is None else run_of("own", own_answer)
    trial = SimpleNamespace(
        part=2,
        runs=[*runs, own] if own else runs,
        own=own or NOT_RUN,
        run={run.text: run for run in runs}.get,
        expected=lambda text: 10,
    )
    replays = [(MISTAKE, lambda text: 10 if text == "easy" else replayed)]
    return Catalogue(trial, replays, lambda text, part: text).cause_of(runs[1], picked)


@pytest.mark.parametrize(
    ("answers", "is_named"),
    [([11, 11], False), ([11, 11, 11], True), ([11, 11, 11, 12], False), ([11] * 4 + [12], True)],
)
def test_a_mistake_needs_three_matches_and_four_in_five(answers, is_named):
    assert (cause_for(answers) is not None) == is_named


def test_a_mistake_must_err_in_the_direction_of_the_users_answer():
    assert cause_for([11] * 9, own_answer=11).gives_own_answer
    assert not cause_for([11] * 9, own_answer=15).gives_own_answer
    assert cause_for([11] * 9, own_answer=5) is None


def test_agreeing_on_0_is_no_evidence():
    assert cause_for([0] * 9, replayed=0) is None


def test_a_mistake_must_hold_on_the_inputs_that_are_picked_for_it():
    assert cause_for([11] * 9, picked=["1", "2", "3"])
    assert not cause_for([11] * 9 + [12], picked=["9"])
