"""What `check` says of wrong solvers: one fault, small, and nothing untrue."""

import csv
import re
from functools import cache, partial
from operator import mul
from types import SimpleNamespace

import oracle
import pytest
import wrong_solvers
from checking import SMALL_INPUTS, finding, report, reports
from helpers import as_text, assert_fair, flat, run

import aoc23
from aoc23_check.cards.model import CLASSES
from aoc23_check.report.part import MOST_LINES

SOLVERS = {7: wrong_solvers.CARDS, 10: wrong_solvers.MAZES}
EVERY_SOLVER = [(day, name) for day in SOLVERS for name in SOLVERS[day]]
OWN_HANDS = aoc23.generate(7, seed=9)


def tiles_in(text):
    return len("".join(text.split()))


@pytest.mark.parametrize(("day", "name"), EVERY_SOLVER)
def test_a_wrong_solver_is_caught_small_and_its_mistake_named(day, name):
    part, solver, words = SOLVERS[day][name]
    inputs = []
    found = report(day, lambda text: inputs.append(text) or solver(text), part)
    # It also tries other line ends, and nonsense.
    texts = {text for text in inputs if text.count("\n") > 1}
    for text in texts:
        assert_fair(day, as_text(text.splitlines()))
    first = found.failures[0]
    assert first.expected == oracle.solve(day, first.input)[part - 1]
    assert first.expected != first.got == solver(first.input)
    assert first.input.count("\n") <= 3 if day == 7 else tiles_in(first.input) <= 100
    assert words in found.mistake
    assert len(str(found).splitlines()) <= MOST_LINES


def class_of(hand):
    return sorted(hand.count(card) for card in set(hand) - {"J"})


def misfiling(kinds):
    by_class = {str(class_of(hand)): kind for hand, kind in kinds.items()}
    return lambda hand: by_class.get(str(class_of(hand))) or wrong_solvers.kind(hand)


def as_one_type(*kinds):
    return "ranks {} and {} as one type".format(*map(aoc23.HandType, sorted(kinds)))


def classes_in(text):
    return [class_of(line[:5]) for line in text.splitlines()]


@pytest.mark.parametrize("example", CLASSES)
@pytest.mark.thorough
def test_any_class_in_a_neighbouring_type_is_caught(example):
    right = wrong_solvers.kind(example)
    for kind in {right - 1, right + 1} & set(range(1, 8)):
        found = report(7, wrong_solvers.with_kind(misfiling({example: kind})))
        if "J" not in example:
            assert "without a J, your program " + as_one_type(right, kind) in found.words
            continue
        ranks = r"ranks (\w{5}) \((.*?)\) (?:as |\w+ \w{5} and \w{5} \()([a-z ]+)"
        hand, *types = re.search(ranks, found.words).groups()
        assert class_of(hand) == class_of(example)
        assert types == [str(aoc23.HandType(each)) for each in (right, kind)]


@pytest.mark.parametrize("kinds", [{3: 2}, {2: 3}], ids=["downwards", "upwards"])
def test_two_types_that_rank_as_one_are_told_so(kinds):
    def kind(hand):
        return kinds.get(wrong_solvers.plain_kind(hand), wrong_solvers.plain_kind(hand))

    found = report(7, wrong_solvers.in_part_1(kind), part=1)
    assert "Your program " + as_one_type(2, 3) in found.words


def test_a_class_that_is_wrong_in_part_has_a_twin_of_that_class():
    def kind(hand):
        return 3 if class_of(hand) == [1, 1, 2] and hand[2] == "J" else wrong_solvers.kind(hand)

    (failure,) = report(7, wrong_solvers.with_kind(kind), own=OWN_HANDS).failures
    assert classes_in(failure.twin) == classes_in(failure.input)
    assert (failure.input[2::8].count("J"), failure.twin[2::8].count("J")) == (1, 0)


@pytest.mark.parametrize("kind", range(2, 7))
def test_the_tie_rule_is_read_for_each_type(kind):
    def tie(hand):
        is_poker = wrong_solvers.plain_kind(hand) == kind
        return wrong_solvers.poker(hand)[: int(is_poker)], wrong_solvers.values(hand, oracle.CARDS)

    found = report(7, wrong_solvers.in_part_1(tie=tie), part=1)
    (failure,) = found.failures
    for text in (failure.input, failure.twin):
        assert [wrong_solvers.plain_kind(line[:5]) for line in text.splitlines()] == [kind, kind]
    assert "seems to go by the matched cards" in found.words


def test_the_crash_on_the_users_input_comes_before_a_wrong_tie():
    solver = wrong_solvers.with_tie(lambda h: [h.replace("J", "")[0], h.replace("T", "9")][1:])
    wrong = finding(7, solver, input=OWN_HANDS)
    assert (wrong.input, wrong.got, len(wrong.failures)) == ("JJJJJ 1\n", None, 1)


def test_a_bug_that_needs_size_is_not_blamed_on_strays_or_edges():
    wrong = finding(10, lambda t: aoc23.solve(10, t).part2 + (min(aoc23.PipeMaze(t).shape) > 11))
    (failure,) = wrong.failures
    assert (wrong.verdict, aoc23.PipeMaze(failure.input).shape) == ("wrong", (12, 12))


def test_the_twin_of_a_tie_is_not_right_by_the_order_of_its_lines():
    solver = wrong_solvers.with_tie(lambda hand: wrong_solvers.values(hand)[:1])
    backwards = as_text(reversed(report(7, solver).failures[0].twin.splitlines()))
    assert solver(backwards) == aoc23.solve(7, backwards).part2


@pytest.mark.parametrize("kind", range(1, 7))
@pytest.mark.parametrize(("shift", "placing"), [(-0.5, "below"), (0.5, "above")])
@pytest.mark.thorough
def test_a_type_between_two_real_ones_is_not_called_a_wrong_tie(kind, shift, placing):
    def shifted(hand):
        plain = wrong_solvers.plain_kind(hand)
        return plain + shift * (plain == kind and "J" in hand)

    found = report(7, wrong_solvers.in_part_1(shifted), part=1, own=OWN_HANDS)
    assert f"({aoc23.HandType(kind)}) {placing} even" in found.words


def test_counts_that_lack_the_js_are_named_when_they_are_compared_as_lists():
    def counts(hand):
        return sorted(map(hand.count, set(hand) - {"J"}), reverse=True)

    found = report(7, wrong_solvers.in_part_1(counts), part=1, own=OWN_HANDS)
    assert re.search(r"ranks \w{5} \(", found.words)
    assert found.mistake == "J left out in part 1"


def test_the_fault_that_spoils_the_users_answer_comes_first():
    solver = wrong_solvers.with_kind(misfiling({"88J77": 4, "8JJJ7": 4}))
    for hand in ["22J33", "2JJJ3"]:
        assert class_of(hand) in classes_in(finding(7, solver, input=f"{hand} 5\nAAAKQ 7\n").input)


def full_size_only(solver, lines):
    return lambda text: text.split("\n", lines)[lines] or solver(text)


@pytest.mark.parametrize(
    ("day", "solver"),
    [
        (7, full_size_only(partial(aoc23.solve, 7), 1000)),
        (7, lambda text: wrong_solvers.cards(text, first=1001 - text.count("\n"))),
        (10, full_size_only(partial(aoc23.solve, 10), 140)),
    ],
)
@pytest.mark.sampled
def test_a_solver_for_full_size_only_is_fragile(day, solver):
    found = report(day, solver, budget={})
    assert (found.verdict, len(found.failures)) == ("fragile", 1)
    assert re.search("padded to 1,000 hands|rank 1,000, not 3|a grid of full size", found.words)


@pytest.mark.parametrize(
    ("day", "solver", "words"),
    [
        (7, full_size_only(SOLVERS[7]["jokers stay"][1], 1000), "left in the counts"),
        (
            7,
            lambda t: SOLVERS[7]["jokers stay"][1](t, first=1001 - t.count("\n")),
            "left in the counts",
        ),
        (10, full_size_only(partial(wrong_solvers.scan, counted="."), 140), "not counted"),
    ],
)
@pytest.mark.thorough
def test_such_a_solver_still_hears_of_its_bug(day, solver, words):
    found = report(day, solver, budget={})
    assert found.verdict == "wrong"
    assert words in found.mistake
    assert len(str(found).splitlines()) <= MOST_LINES


def coping_if(copes):
    return lambda text: aoc23.solve(10, text).part2 // copes(aoc23.PipeMaze(text))


@pytest.mark.parametrize(
    ("copes", "verdict"),
    [
        (lambda maze: maze.shape[0] == maze.shape[1], "fragile"),
        (lambda maze: maze.start[0] > 0, "fragile"),
        (lambda maze: maze.start_pipe == "J", "fragile"),
        (lambda maze: maze.start_pipe in "|LJ", "fragile"),
        (lambda maze: min(row for row, _ in maze.loop) > 0, "wrong"),
    ],
)
def test_an_assumption_is_told_from_a_bug(copes, verdict):
    found = report(10, coping_if(copes))
    assert found.verdict == verdict
    failure = found.failures[0]
    before, after = aoc23.PipeMaze(failure.input), aoc23.PipeMaze(failure.twin)
    assert not (copes(before))
    assert copes(after)
    assert before.answers == after.answers


@cache
def own_maze(pipe):
    """One that each of the second bugs spoils."""
    mazes = (aoc23.generate(10, 30, seed) for seed in range(999))
    with_pipe = (text for text in mazes if aoc23.PipeMaze(text).start_pipe == pipe)
    solvers = [partial(wrong_solvers.scan, **bug) for bug in SECOND_BUGS.values()]
    return next(t for t in with_pipe if all(s(t) != aoc23.solve(10, t).part2 for s in solvers))


def test_the_place_of_s_is_kept():
    own = own_maze("|")
    start = aoc23.PipeMaze(own).start
    wrong = finding(10, coping_if(lambda maze: maze.start == start), input=own)
    assert (wrong.verdict, len(wrong.failures)) == ("fragile", 1)
    assert aoc23.PipeMaze(wrong.failures[0].twin).start == start


SECOND_BUGS = {
    "ground only": {"counted": "."},
    "bars only": {"crossing": "|"},
    "every pipe": {"crossing": "|-LJF7"},
    "strays cross": {"walls_stray": True},
}


def hard_coded(pipe, walks, **bug):
    def solver(text):
        if walks and aoc23.PipeMaze(text).start_pipe != pipe:
            raise KeyError("the loop does not close")
        return wrong_solvers.scan(text, start=pipe, **bug)

    return solver


@pytest.mark.parametrize("pipe", oracle.PIPES)
@pytest.mark.parametrize("walks", [False, True], ids=["in the scan", "in the walk"])
@pytest.mark.parametrize("has_input", [False, True], ids=["bare", "with input"])
@pytest.mark.thorough
def test_a_hard_coded_pipe_hides_no_second_bug(pipe, walks, has_input):
    own = own_maze(pipe) if has_input else None
    assert report(10, hard_coded(pipe, walks), own=own).verdict == "fragile"
    for name, bug in SECOND_BUGS.items():
        found = report(10, hard_coded(pipe, walks, **bug), own=own)
        assert found.verdict == "wrong", name
        assert tiles_in(found.failures[0].input) <= 100, name
        assert "full size" not in found.words


def test_the_tile_that_a_mistake_misses_is_named():
    found = report(10, SOLVERS[10]["ground only"][1])
    maze = aoc23.PipeMaze(found.failures[0].input)
    strays = [tile for tile in maze.inside if maze[tile] != "."]
    assert (found.failures[0].missed, found.failures[0].surplus) == (strays, [])
    assert "? is enclosed, but not counted" in found.words


def test_a_solver_that_works_one_way_round_is_wrong():
    assert report(10, SOLVERS[10]["no abs"][1]).verdict == "wrong"


@pytest.mark.parametrize("day", [7, 10])
def test_a_stub_is_like_no_mistake(day):
    found = report(day, lambda text: (aoc23.solve(day, text).part1, 0))
    assert found.verdict == "wrong"
    assert not found.mistake


def test_a_fault_in_one_card_has_a_twin_without_it():
    (failure,) = report(7, lambda text: wrong_solvers.cards(text) // ("T" not in text)).failures
    assert [a for a, b in zip(failure.input, failure.twin, strict=True) if a != b] == ["T"]


def test_a_fault_of_both_parts_is_shown_once():
    first, second = reports(7, lambda text: aoc23.solve(7, text.replace(" 1000", " 100")))
    assert (first.verdict, second.verdict) == ("wrong", "wrong")
    assert first.failures[0].input == second.failures[0].input
    assert first.failures[0].input[:5] not in first.in_full.partition("part 2")[2]


def test_a_second_small_bug_does_not_hide_the_first():
    def solver(text):
        return wrong_solvers.scan(text, crossing="|") + (text.count("\n") == 14)

    assert report(10, solver).mistake == "every bend is a crossing, or none"


def test_each_part_keeps_its_own_cause():
    def solver(text):
        farthest, enclosed = aoc23.solve(10, text)
        return 2 * farthest, enclosed + farthest - 1

    first, second = reports(10, solver)
    assert first.failures[0].input == second.failures[0].input
    assert second.finding.cause.mistake.explanation in flat(finding(10, solver, part=None))


def test_a_mistake_that_fits_only_half_of_the_time_is_not_named():
    def solver(text):
        number = wrong_solvers.scan(text, crossing="|")
        return number + (number != aoc23.solve(10, text).part2 and text.count("J") % 2 == 0)

    assert not report(10, solver).mistake


def test_a_mistake_that_counts_too_many_does_not_explain_too_few():
    own = own_maze("|")
    assert wrong_solvers.without_squeezing(own) > aoc23.solve(10, own).part2 > 0
    found = report(10, lambda t: wrong_solvers.without_squeezing(t) * (t != own), own=own)
    assert "no squeezing" not in found.mistake
    assert found.failures[0].got < found.failures[0].expected


def test_counting_only_the_strays_is_named():
    def solver(text):
        return wrong_solvers.scan(text) - wrong_solvers.scan(text, counted=".")

    found = report(10, solver, own=own_maze("|"))
    assert found.mistake == "ground not counted"


def test_the_maze_for_a_second_fault_does_not_show_the_first():
    solver = partial(wrong_solvers.scan, crossing="|LJ7FS", start="S")
    found = report(10, solver, own=aoc23.generate(10, 30, seed=4))  # S hides a -
    assert found.mistake == "every bend is a crossing, or none"
    maze = found.failures[0].input
    assert wrong_solvers.scan(maze, crossing="|LJ7F") != aoc23.solve(10, maze).part2


@pytest.mark.parametrize("mistyped", ["AAKKQ", "22334"])
def test_a_hand_is_not_said_to_have_the_type_of_one_that_has_lost_its_own(mistyped):
    def kind(hand):
        is_missed = wrong_solvers.plain_kind(hand) == 3 and hand[0] == mistyped[0]
        return 2 if is_missed else wrong_solvers.plain_kind(hand)

    found = report(7, wrong_solvers.in_part_1(kind), part=1, own=OWN_HANDS)
    assert found.verdict == "wrong"
    assert "(one pair) as two pair" not in found.words


def test_one_step_in_a_card_must_outweigh_the_highest_cards_after_it():
    def packed(hand, weights=(15**4, 15**3, 14**2, 15, 1)):
        return sum(map(mul, [value + (value > 9) for value in wrong_solvers.values(hand)], weights))

    assert report(7, wrong_solvers.with_tie(packed)).verdict == "wrong"


def test_a_hand_is_not_blamed_for_the_wrong_type_of_those_beside_it():
    def kind(hand):
        plain = wrong_solvers.plain_kind(hand)
        return 4 if plain == 5 and hand[0] != hand[4] else plain

    found = report(7, wrong_solvers.in_part_1(kind), part=1)
    assert "Your program " + as_one_type(4, 5) in found.words


@pytest.mark.thorough
def test_the_answer_to_the_users_maze_is_not_shown_for_that_maze_without_its_strays():
    own = aoc23.generate(10, seed=1)
    farthest, enclosed = aoc23.solve(10, own)

    def solver(text):
        answers = aoc23.solve(10, text)
        return answers.part2 + 1000 * (answers.part1 == farthest)

    found = report(10, solver, own=own)
    assert found.failures[0].input != own
    assert not re.search(rf"\b({enclosed}|{enclosed:,})\b", str(found))


def test_a_hand_that_needs_another_before_it_is_not_called_a_need_for_many_hands():
    def solver(text):
        return aoc23.solve(7, text).part2 // (not text.startswith("JJJJJ"))

    found = report(7, solver, own="JJJJJ 5\nKK234 7\n")
    assert "when the only hand is JJJJJ" in found.words


@pytest.mark.parametrize(("name", "is_linked"), [("unknown", False), ("known", True)])
def test_a_failure_that_nothing_links_to_the_users_answer_is_said_to_be_so(name, is_linked):
    def solver(text):
        right = aoc23.solve(7, text).part2
        return wrong_solvers.cards(text, first=0) if name == "known" else right * 3 + 5

    found = report(7, solver, own=OWN_HANDS)
    assert ("may not be the only bug" not in flat(found)) == is_linked


def test_the_smallest_loop_may_be_the_users():
    own = "....\n.S7.\n.LJ.\n....\n"
    assert finding(10, lambda t: aoc23.solve(10, t).part1 + (t == own), part=1, input=own).got == 3


def with_error(is_misled):
    return lambda text: aoc23.solve(10, text).part2 + is_misled(aoc23.PipeMaze(text), text.split())


def has_a_large_pocket(maze, rows):
    free = {(r, c) for r in range(len(rows)) for c in range(len(rows[0]))} - set(maze.loop)
    free -= set(maze.inside)
    border = [(r, c) for r, c in free if not (0 < r < len(rows) - 1 and 0 < c < len(rows[0]) - 1)]
    left = free - wrong_solvers.flood(free, border)
    return len(rows) > 100 and any(len(wrong_solvers.flood(left, [at])) >= 6 for at in left)


@pytest.mark.parametrize(
    "is_misled",
    [
        lambda maze, rows: maze.start[0] == 0 and rows[-1][maze.start[1]] in "|7F",
        lambda maze, rows: maze.start[1] == 0 and rows[maze.start[0]][-1] in "-LF",
        lambda maze, rows: {0, len(rows[0]) - 1} <= {column for _, column in maze.loop},
        pytest.param(lambda maze, rows: len(maze.loop) > 14_000, marks=pytest.mark.thorough),
        pytest.param(has_a_large_pocket, marks=pytest.mark.thorough),
    ],
    ids=["row -1", "column -1", "opposite edges", "a long loop", "a large pocket"],
)
def test_what_only_some_real_mazes_would_show(is_misled):
    wrong = finding(10, with_error(is_misled))
    assert wrong.got == wrong.expected + 1


@pytest.mark.thorough
def test_the_users_own_maze_is_shrunk_as_a_shape():
    def solver(text):
        return aoc23.solve(10, text).part2 + ("F7F7F7" in text and "7L7L7" in text)

    own = next(
        t
        for t in (aoc23.generate(10, seed=s) for s in range(99))
        if solver(t) > aoc23.solve(10, t).part2
    )
    wrong = finding(10, solver, input=own)
    assert (wrong.verdict, wrong.got) == ("wrong", wrong.expected + 1)
    assert tiles_in(wrong.input) < tiles_in(own) / 4


@pytest.mark.parametrize("day", [7, 10])
def test_the_cases_are_few_fair_and_right(day):
    cases = aoc23.cases(day)
    assert len({case.name.lower() for case in cases}) == len(cases) <= 60
    for name, text, *answers in cases:
        assert name.replace("-", "").isalnum()
        assert_fair(day, text)
        assert len(text) < 1000
        assert tuple(answers) == oracle.solve(day, text)


@pytest.mark.parametrize(("day", "name"), EVERY_SOLVER)
def test_the_cases_catch_each_mistake(day, name):
    part, solver, _ = SOLVERS[day][name]
    assert any(solver(case.text) != case[1 + part] for case in aoc23.cases(day))


@pytest.mark.thorough
def test_the_cases_command_writes_them_and_overwrites_nothing(tmp_path):
    folder = tmp_path / "new" / "cases"
    assert run("cases", 10, folder)[0] == 0
    with open(folder / "answers.tsv", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert [
        (r["file"], (folder / r["file"]).read_text(), r["day"], r["part1"], r["part2"])
        for r in rows
    ] == [
        (f"{name}.txt", text, "10", str(one), str(two)) for name, text, one, two in aoc23.cases(10)
    ]
    before = sorted(folder.iterdir())
    assert run("cases", 7, folder)[0] == 1
    assert sorted(folder.iterdir()) == before


@pytest.mark.parametrize("name", ["sorted cards", "ASCII", "base ten"])
def test_poker_is_not_spoken_of_to_a_program_that_does_not_play_it(name):
    part, solver, _ = SOLVERS[7][name]
    assert "matched cards" not in report(7, solver, part).words


def test_a_crash_is_not_shown_for_a_wrong_number():
    def solver(text):
        pipe = aoc23.PipeMaze(text).start_pipe
        return aoc23.solve(10, text).part2 // (pipe != "7") + 50 * (pipe == "J")

    found = report(10, solver, own=own_maze("J"))
    assert found.words.count("S in the place of J") == 1
    assert "ZeroDivisionError" not in found.words


@pytest.mark.parametrize(
    "size_of", [lambda maze: maze.shape[0], lambda maze: len(maze.loop) // 50], ids=["grid", "loop"]
)
@pytest.mark.sampled
def test_size_is_said_to_matter_and_a_window_is_shown(size_of):
    solver = with_error(lambda maze, _: 99 * (size_of(maze) > 30))
    found = report(10, solver, own=aoc23.generate(10, 60, 1))
    assert "cut down from a larger maze" in found.words
    assert "Shown are rows" in found.words
    assert len(str(found).splitlines()) <= MOST_LINES
    assert found.run_count <= 150


@pytest.mark.thorough
def test_a_second_slip_does_not_hide_the_mistake_that_gives_the_users_number():
    own = aoc23.generate(10, 60, 1)

    def solver(text):
        return wrong_solvers.scan(text, counted=".") + 7 * (200 < len(text) < len(own))

    assert report(10, solver, own=own).mistake == "stray pipes not counted"


def with_a_grid_of_at_most(side):
    return lambda text: aoc23.solve(10, text).part2 // (len(text.split()) <= side)


@pytest.mark.parametrize("side", [10, 20])
def test_a_limit_on_the_grid_is_found_however_small_it_is(side):
    found = report(10, with_a_grid_of_at_most(side))
    assert f"in a grid of {side + 1} by" in found.words


@pytest.mark.parametrize(
    ("day", "solver", "own"),
    [
        (10, with_a_grid_of_at_most(20), None),
        (7, wrong_solvers.CARDS["poker ties"][1], OWN_HANDS),
        (10, wrong_solvers.MAZES["corners"][1], aoc23.generate(10, 30, 3)),
    ],
    ids=["grid", "ties", "corners"],
)
@pytest.mark.sampled
def test_the_time_may_run_out_at_any_point_of_a_search(day, solver, own, monkeypatch):
    now = [0]
    monkeypatch.setattr("aoc23_check.clock.time", SimpleNamespace(monotonic=lambda: now[0]))

    def slow(text):
        now[0] += 1
        return solver(text)

    for seconds in range(0, report(day, slow, own=own).run_count, 4):
        found = report(day, slow, own=own, budget=SMALL_INPUTS | {"search_seconds": seconds / 2})
        for failure in found.failures:
            assert failure.got != failure.expected == oracle.solve(day, failure.input)[1]


def test_a_mistake_is_said_to_give_the_users_number_only_if_that_is_so():
    own = "J2777 683\n3J777 211\nKQJ92 173\n88889 479"

    def solver(text):
        text = text[:-1]  # which takes a digit if there is no final newline
        return aoc23.solve(7, text).part1, wrong_solvers.CARDS["joker not weakest"][1](text)

    assert "exactly your" not in reports(7, solver, own=own)[1].words
