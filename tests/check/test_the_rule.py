"""The rule for the answer, on random layouts. It is tried by itself, with no runs and no search."""

from random import Random

import pytest

import aoc23
from aoc23_check.reading.answer import find_answers
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import values_in
from aoc23_check.reading.run import Run
from aoc23_check.solver.outcome import Outcome
from aoc23_check.steps.days import DAYS

# {a} and {b} are what the program takes for the answers.
LAYOUTS = [
    "{a}\n{noise}{b}",
    "{a} {b}",
    "({a}, {b})",
    "Part 1: {a}\n{noise}Part 2: {b}",
    "part two = {b}\n{noise}part one = {a}",
    "== Part 1 ==\n{a}\n== Part 2 ==\n{noise}{b}",
    "--- Part 1 ---\n({lines}, 3)\n{a}\n--- Part 2 ---\n{b}",
    "{a} (part 1)\n{noise}{b} (part 2)",
    "Part 1 | Part 2\n{a} | {b}",
    "The first answer is {a:,}.\n{noise}The second is {b:,}.",
    "Part 1: the farthest point is {a} steps away\n{noise}Part 2 (enclosed tiles): {b}",
    "Part 1: {length} / 2 = {a}\nPart 2: {b}",
    "{a}",
    "{b}",
    "Total: {b}",
    "Part 2: {b}",
    "First part {a}\n{noise}Second part {b}",
    "The first part {a} and the second part {b} (in {ms} ms)",
    "Part 1: {a}\nPart 2: {b}\n{noise}Part 2 by Pick: {right[1]}",
    "Part 1: {a}\n{noise}Part 1, walking both ways: {right[0]}\nPart 2: {b}",
]
NOISE = [
    "",
    "part1: {ms} ms\n",
    "Part 2 took {ms}ms\n",
    "elapsed {ms}\n",
    "read {lines} lines\n",
    "{lines}\n",
    "{each_line}",
    "2023 day 7\n",
    "example: 6440\n",
    "[12:00:{lines:02}] debug\n",
    "{view}\n",
    "reference: {right}\n",
]
# These have a right number, and come before the last words.
STEPS = ["", "{steps}", "so far {right[0]}\n", "by Pick: {right[1]}\n", "{text}\n"]


class Missing(str):
    """It stands where a number should, whatever the format is."""

    def __format__(self, _):
        return str.__str__(self)


WRONG_NUMBERS = [
    lambda right, text: right + 1,
    lambda right, text: right // 2,
    lambda right, text: 3 * right + len(text),
    lambda right, text: right + (len(text) > 500),
    lambda right, text: right + ("JJJ" in text or "-7F" in text),
    lambda right, text: 0,
]
NO_NUMBERS = [lambda *_: 42, lambda *_: Missing("None"), lambda *_: Missing("NaN")]


# Their answers to part 2 are 1 and 2, which may stand after the word "part".
TINY = [".....\n.S-7.\n.|.|.\n.L-J.\n.....\n", "......\n.S--7.\n.|..|.\n.L--J.\n......\n"]


def views_of(day, text):
    if day == 7:
        cards = aoc23.CamelCards(text)
        return [cards, cards.ranking(), cards.ranking()[0], cards.ranking()[0].type]
    maze = aoc23.PipeMaze(text)
    parts = [maze[:3, :4], maze.inside, maze.loop, maze.regions, maze.regions[0, 0]]
    return [maze, *parts, maze.compare(loop=[(0, 0), (-1, 5)]), maze.compare(inside=maze.inside)]


def inputs_of(day):
    (basic, *_) = DAYS[day].basic_probes(None)
    return [
        aoc23.generate(day, 60 if day == 7 else 24, 1),
        basic,
        *DAYS[day].telling_probes(basic),
        *(TINY if day == 10 else ()),
        basic,
    ]


INPUTS = {day: inputs_of(day) for day in DAYS}


def output_of(layout, day, text, said, dice):
    right = aoc23.solve(day, text)
    lines = text.splitlines()
    return layout.format(
        a=said[1],
        b=said[2],
        right=right,
        view=repr(dice.choice(views_of(day, text))),
        length=2 * right.part1,
        text=text if day == 10 else "",
        ms=dice.random(),
        lines=len(lines),
        each_line="".join(f"line {at}: {line}\n" for at, line in enumerate(lines[:12])),
        steps="".join(f"step {right.part1 - n}\n" for n in reversed(range(min(len(lines), 12)))),
    )


def judged_parts(seed):
    """Returns the number of parts that get a verdict, and makes sure of each."""
    dice = Random(seed)
    day = dice.choice([7, 10])
    layout, steps = dice.choice(LAYOUTS), dice.choice(STEPS)
    before, between, after = dice.choices(NOISE, k=3)
    printed = [part for part, name in [(1, "{a"), (2, "{b")] if name in layout]
    layout = f"{before}{steps}{layout.replace('{noise}', between)}\n{after}"
    # Beside a right number, a constant cannot be told from the answer to the puzzle's example.
    mistakes = WRONG_NUMBERS if steps or "{right[" in layout else WRONG_NUMBERS + NO_NUMBERS
    errors = {part: dice.choice(mistakes) for part in printed if dice.random() < 0.4}
    samples, meant = [], []
    for text in INPUTS[day]:
        right = dict(enumerate(aoc23.solve(day, text), 1))
        meant.append({p: errors[p](n, text) if p in errors else n for p, n in right.items()})
        outcome = Outcome(output_of(layout, day, text, meant[-1], dice))
        samples.append(Run(text, None, right, outcome, is_own=not samples))
    parts = dice.choice([(1, 2), [dice.choice(printed)]])
    found = find_answers(samples, parts)
    places = {part: place for part, place in found.items() if isinstance(place, Place)}
    is_passed = {
        part: all(getattr(place.read(s.outcome), "value", None) == s.answers[part] for s in samples)
        for part, place in places.items()
    }
    is_right = {
        p: all(m[p] == s.answers[p] for m, s in zip(meant, samples, strict=True)) for p in printed
    }
    for part in places.keys() & printed:
        assert is_passed[part] or not is_right[part], f"part {part} is blamed: {layout!r}"
    if not all(is_right.get(part, True) for part in parts):
        assert not found or not all(map(is_passed.get, found)), f"it passes: {layout!r}"
    return len(places)


@pytest.mark.parametrize("day", DAYS)
def test_no_view_of_ours_has_a_number(day):
    text = INPUTS[day][0]
    shown = [*views_of(day, text), aoc23.diagnose(day, text, part=1, answer=5)]
    assert values_in(Outcome("\n".join(map(repr, shown)))) == []


@pytest.mark.parametrize("first", range(0, 600, 200))
@pytest.mark.sampled
def test_a_wrong_last_word_never_passes_and_a_right_one_is_never_blamed(first):
    assert sum(map(judged_parts, range(first, first + 200))) > 100  # and not all are questions
