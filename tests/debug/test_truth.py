"""Whatever is wrong with a solver, all that the report says of it is true."""

import re
from collections import Counter
from random import Random

import oracle
import pytest
import wrong_solvers as wrong
from checking import report
from helpers import flat

import aoc23
from aoc23._debug.cards import mistakes as card_mistakes
from aoc23._debug.cards.model import Game
from aoc23._debug.maze.methods import Field
from aoc23._debug.maze.mistakes import MAZES
from aoc23._debug.mistake import number_from, replays_of


def on_some(rule, wrongly, rightly):
    return lambda hand: wrongly(hand) if rule(hand) else rightly(hand)


CARD_FAULTS = {
    "kind": [
        wrong.jokers_stay,
        wrong.jokers_everywhere,
        wrong.plain_kind,
        on_some(lambda hand: hand.endswith("J"), wrong.plain_kind, wrong.kind),
        on_some(lambda hand: hand == "JJJJJ", lambda _: 1 // 0, wrong.kind),
        lambda hand: min(wrong.kind(hand), 6),
    ],
    "tie": [
        str,
        wrong.poker,
        lambda hand: wrong.values(hand)[:3],
        lambda hand: wrong.values(wrong.substituted(hand)),
        lambda hand: wrong.values(hand, oracle.CARDS),
    ],
    "first": [0],
    "reverse": [True],
    "bid": [lambda bid: int(bid[:3])],
}
MAZE_FAULTS = {
    "crossing": ["|", "|-LJ7F", "|L7", "|-LJ"],
    "start": ["S", "|", "F"],
    "walls_stray": [True],
    "counted": ["."],
    "crashes_if": [
        lambda maze: maze.start[0] == 0,
        lambda maze: maze.start_pipe in "-7",
        lambda maze: maze.shape[0] != maze.shape[1],
    ],
}


def scan_or_crash(text, crashes_if=lambda _: False, **faults):
    return wrong.scan(text, **faults) // (not crashes_if(aoc23.PipeMaze(text)))


def drawn_solver(day, dice):
    solver, faults = (wrong.cards, CARD_FAULTS) if day == 7 else (scan_or_crash, MAZE_FAULTS)
    chosen = {
        step: dice.choice(faults[step]) for step in dice.sample(list(faults), dice.randint(1, 2))
    }

    def answer(text):
        try:
            return solver(text, **chosen)
        except ZeroDivisionError:
            return None

    return answer


def assert_likeness(day, said, answers):
    replays = card_mistakes.singles(2) if day == 7 else replays_of(MAZES, 2)
    answered = [
        ((Game if day == 7 else Field)(t, 2), got) for t, got in answers.items() if got is not None
    ]
    for name, same, total in re.findall(r'mistake "(.*?)" gives (\d+) of its (\d+) answers', said):
        ways = [replay for mistake, replay in replays if mistake.name == name]
        counts = {sum(number_from(way(each)) == got for each, got in answered) for way in ways}
        assert (int(same) in counts, int(total)) == (True, len(answered))


def assert_places_of_s(failure, answers):
    def resolved(text):
        return text.replace("S", aoc23.PipeMaze(text).start_pipe)

    claim = r"Of (\d+) places for S, it failed on (\d+): where S hid (.*?)\.( |$)"
    for places, failures, pipes, _ in re.findall(claim, failure.explanation, re.MULTILINE):
        alike = [text for text in answers if resolved(text) == resolved(failure.input)]
        failed = [text for text in alike if answers[text] != oracle.solve(10, text)[1]]
        assert int(failures) <= len(failed)
        assert int(places) - int(failures) <= len(alike) - len(failed)
        assert set(pipes) & set(oracle.PIPES) <= {
            aoc23.PipeMaze(text).start_pipe for text in failed
        }


def assert_hands_of_own(said, own):
    groups = {"no pair": [], "a pair": [2], "two pairs": [2, 2], "three alike": [3]}
    groups |= {"a full house": [2, 3], "four alike": [4], "five alike": [5]}
    for count, jokers, others in re.findall(
        r"has (\d+) hands? with (\w+) J, and (.*?) besides", said
    ):
        hands = [
            line[:5]
            for line in own.splitlines()
            if line.count("J") == int(jokers.replace("no", "0"))
        ]
        sizes = [
            sorted(n for n in Counter(hand.replace("J", "")).values() if n > 1) for hand in hands
        ]
        assert sizes.count(groups[others]) == int(count)


def assert_true_report(day, seed):
    dice = Random(seed)
    solver, answers = drawn_solver(day, dice), {}
    own = aoc23.generate(day, 1000 if day == 7 else 40, seed) if seed % 2 else None

    def recorded(text):
        is_tidy = isinstance(text, str) and re.fullmatch(r"([^\r\n?]+\n)+", text)
        answer = solver(text)
        if is_tidy:
            answers[text] = answer
        return answer + 0

    found = report(day, recorded, own=own)
    said = flat(found)
    assert found.verdict in ("wrong", "fragile")
    for failure in found.failures:
        assert solver(failure.input) == failure.got != failure.expected
        assert failure.expected == oracle.solve(day, failure.input)[1]
        if failure.twin:
            assert solver(failure.twin) == oracle.solve(day, failure.twin)[1]
        if day == 10:
            assert_places_of_s(failure, answers)
    for count, tried in re.findall(r"(?:as below|wrong number) on (\d+) of the (\d+) inputs", said):
        failed = Counter(
            got is None for text, got in answers.items() if got != oracle.solve(day, text)[1]
        )
        assert (int(count) in failed.values(), int(tried)) == (True, len(answers))
    for hand, kind in re.findall(r"ranks (\w{5}) \(([a-z ]+)\)", said):
        assert str(aoc23.HandType(wrong.kind(hand))) == kind
    assert_likeness(day, said, answers)
    if own:
        assert (found.verdict == "wrong") == (solver(own) != oracle.solve(day, own)[1])
        assert_hands_of_own(said, own)
    return said


@pytest.mark.parametrize("day", [7, 10])
def test_the_reports_on_some_solvers_are_true(day):
    said = " ".join(assert_true_report(day, seed) for seed in range(10))
    # Or else a change of wording would leave nothing checked.
    for claim in ["answers", "Your input has" if day == 7 else "places for S"]:
        assert claim in said


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.parametrize("seed", range(10, 60))
@pytest.mark.thorough
def test_the_reports_on_many_solvers_are_true(day, seed):
    assert_true_report(day, seed)
