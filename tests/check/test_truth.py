"""Whatever is wrong with a solver, all that the report says of it is true."""

import re
from random import Random

import oracle
import pytest
import wrong_solvers as wrong
from checking import report

import aoc23
from aoc23_check.mistake import number_from
from aoc23_check.report.part import MOST_LINES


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


def scan_or_crash(text, crashes_if=lambda _: False, **bugs):
    return wrong.scan(text, **bugs) // (not crashes_if(aoc23.PipeMaze(text)))


def drawn_solver(day, dice):
    solver, bugs = (wrong.cards, CARD_FAULTS) if day == 7 else (scan_or_crash, MAZE_FAULTS)
    chosen = {step: dice.choice(bugs[step]) for step in dice.sample(list(bugs), dice.randint(1, 2))}

    def answer(text):
        try:
            return solver(text, **chosen)
        except ZeroDivisionError:
            return None

    return answer


def assert_true_cause(day, cause, answers):
    numbers = {
        text: number_from(cause.replay(text)) for text in answers if answers[text] is not None
    }
    wrong_ones = [text for text in numbers if numbers[text] != oracle.solve(day, text)[1]]
    chances = [text for text in wrong_ones if numbers[text] or answers[text]]
    # The runs that look for the tiles come last, after the mistake has been tried.
    tried = chances[: cause.chances]
    assert cause.chances == len(tried)
    assert cause.matches == sum(numbers[text] == answers[text] for text in tried)
    assert cause.matches >= max(3, 0.8 * cause.chances)


def assert_true_places_of_s(survey, answers):
    small = [text for text in answers if len(text) < 60]
    failed = {aoc23.PipeMaze(t).start_pipe for t in small if answers[t] != oracle.solve(10, t)[1]}
    for _, words in survey.rows:
        if pipes := re.match(r"with S in the place of ([-|LJ7F, or]+)", words):
            assert set(re.findall("[-|LJ7F]", pipes[1])) <= failed


def assert_true_of_hands(words, own):
    def groups(hand):
        return sorted(hand.count(card) for card in set(hand) - {"J"})

    def type_of(hand):
        return str(aoc23.HandType(wrong.kind(hand)))

    for hand, kind in re.findall(r"\b([2-9TJQKA]{5}) \((.*?)\)", words):
        assert type_of(hand) == kind
    if alike := re.search(r"Your input has (\d+) hands? like (\w{5})", words):
        assert int(alike[1]) == sum(
            groups(line[:5]) == groups(alike[2]) for line in own.splitlines()
        )
    if tie := re.search(
        r"(\w{5}) (?:above|and) (\w{5})[^.]*\. Both hands have the type (.*?),", words
    ):
        assert type_of(tie[1]) == type_of(tie[2]) == tie[3]
        assert wrong.values(tie[1]) < wrong.values(tie[2])


def assert_true_finding(day, finding, answers, own):
    words = " ".join(finding.sentences)
    if finding.cause:
        assert_true_cause(day, finding.cause, answers)
    if finding.when_avoided:
        large = [text for text in answers if len(text) > len(own) / 2]
        assert any(answers[text] == oracle.solve(day, text)[1] for text in large)
    if finding.survey:
        assert_true_places_of_s(finding.survey, answers)
    assert_true_of_hands(words, own)


def assert_true_report(day, seed):
    dice = Random(seed)
    solver = drawn_solver(day, dice)
    answers = {}
    own = aoc23.generate(day, 200 if day == 7 else 30, seed) if seed % 2 else None

    def recorded(text):
        is_tidy = isinstance(text, str) and re.fullmatch(r"([^\r\n?]+\n)+", text)
        answer = solver(text)
        if is_tidy:
            answers[text] = answer
        return answer + 0

    found = report(day, recorded, own=own)
    assert len(str(found).splitlines()) <= MOST_LINES
    assert found.verdict in ("wrong", "fragile")
    for failure in found.failures:
        assert solver(failure.input) == failure.got != failure.expected
        assert failure.expected == oracle.solve(day, failure.input)[1]
        if failure.twin:
            assert solver(failure.twin) == oracle.solve(day, failure.twin)[1]
    assert_true_finding(day, found.finding, answers, own)
    if own:
        assert (found.verdict == "wrong") == (solver(own) != oracle.solve(day, own)[1])
    return found.finding


@pytest.mark.parametrize(
    ("day", "kind"), [(7, "Your program ranks"), (10, "Your program fails on")]
)
@pytest.mark.sampled
def test_the_reports_on_some_solvers_are_true(day, kind):
    findings = [assert_true_report(day, seed) for seed in range(8)]
    # Or else nothing of these would have been checked.
    assert any(finding.sentences[0].startswith(kind) for finding in findings)
    assert any(finding.cause for finding in findings)


@pytest.mark.parametrize("day", [7, 10])
@pytest.mark.parametrize("seed", range(8, 30))
@pytest.mark.thorough
def test_the_reports_on_many_solvers_are_true(day, seed):
    assert_true_report(day, seed)
