import random

import pytest
import wrong_solvers
from helpers import run

import aoc23
from aoc23_check.cards import mistakes
from aoc23_check.cards.model import Game

INPUTS = {7: aoc23.generate(7, seed=5), 10: aoc23.generate(10, 60, seed=5)}


def diagnose(day, answer, part=2):
    return aoc23.diagnose(day, INPUTS[day], part=part, answer=answer)


@pytest.mark.parametrize("day", INPUTS)
@pytest.mark.thorough
def test_the_mistakes_of_wrong_solvers_are_named(day):
    solvers = wrong_solvers.CARDS if day == 7 else wrong_solvers.MAZES
    named = 0
    for part, solver, words in solvers.values():
        diagnosis = diagnose(day, solver(INPUTS[day]), part)
        answer, right = solver(INPUTS[day]), aoc23.solve(day, INPUTS[day])[part - 1]
        may_be_chance = day == 10 and (answer == 0 or (part == 2 and abs(answer - right) <= 20))
        if not diagnosis.correct and not may_be_chance:  # some bugs do no harm on some inputs
            assert words in " ".join(mistake.name for mistake in diagnosis.mistakes)
            named += 1
    assert named > len(solvers) / 2


def test_two_mistakes_at_once():
    answer = wrong_solvers.cards(INPUTS[7], wrong_solvers.jokers_everywhere, tie=str)
    assert diagnose(7, answer).mistakes[0].name == "ASCII order, and jokers spent twice"


@pytest.mark.parametrize(("change", "verdict"), [(1234, "too high"), (-1234, "too low")])
@pytest.mark.sampled
def test_the_right_answer_is_not_given_away(change, verdict):
    right = aoc23.solve(7, INPUTS[7]).part1
    diagnosis = diagnose(7, right + change, part=1)
    assert not (diagnosis.correct)
    assert diagnosis.mistakes == []
    assert "aoc23 check 7 --part 1 --input" in str(diagnosis)
    for text in (str(diagnosis), repr(diagnosis)):
        assert verdict in text
        assert str(right) not in text


def test_few_totals_match_by_chance():
    """The nearer to the right total, the denser the suspects, and the likelier a near miss."""
    right, dice = aoc23.solve(7, INPUTS[7]).part2, random.Random(1)
    game = Game(INPUTS[7], 2)
    totals = {replay(game) for _, replay in [*mistakes.singles(2), *mistakes.pairs(2)]}
    for reach, most in [(100, 0.02), (10_000, 0.005)]:
        guesses = {right + dice.randint(-reach, reach) for _ in range(5000)} - {right}
        assert len(guesses & totals) <= most * len(guesses)


def test_one_less_than_the_length_is_not_called_the_length():
    length = 2 * aoc23.solve(10, INPUTS[10]).part1
    assert diagnose(10, length, part=1).mistakes[0].name == "the whole loop"
    assert diagnose(10, length - 1, part=1).mistakes[0].name == "the whole loop, off by one"


def test_the_command():
    steps = aoc23.solve(10, INPUTS[10]).part1
    for answer, status, words in [
        (steps, 0, "is right"),
        (f"{2 * steps:,}.0", 1, "the whole loop"),
    ]:
        done = run("diagnose", 10, "-", "--part", 1, "--answer", answer, stdin=INPUTS[10])
        assert (done[0], done[2]) == (status, "")
        assert words in done[1]
