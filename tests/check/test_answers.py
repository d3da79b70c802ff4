"""Finding the answer in all that a solver prints."""

import itertools
import re
from random import Random
from types import SimpleNamespace

import pytest
import wrong_solvers
from checking import NO_SEARCH, OWN, plain_check, report, reports, verdicts
from helpers import flat

import aoc23
from aoc23_check.reading.printout import values_in
from aoc23_check.solver.outcome import Outcome

PLAINLY = SimpleNamespace(check=plain_check)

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
    "{0}\npart1 ran in 0.0001008510589599609{n} seconds\n{1}\n{n}.000100851058959960941 s",
    "part1: {run} ms\npart2: {run} ms\n{0}\n{1}",
    "{0}\nPart 1: {run} ms\n{1}\nPart 2: {run} ms",
    "{0} (part 1), {1} (part 2)",
    "| Part 1 | Part 2 |\n|---|---|\n| {0:,} | {1:,} |",
    "Part 1 time: {n}\nPart 2 time: {n}\n{0}\n{1}",
    "Part 1: 6440\nPart 2: 5905\n{0}\n{1}",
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


# Beside a wrong answer, an output with one of these has another number that may be meant.
RIVALS = ["6440", "Read {n} hands"]


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("part", [1, 2])
def test_a_wrong_answer_is_found_or_asked_about(output, part):
    own = aoc23.generate(7, 200, seed=1)
    solver = printing(output, (1, 0) if part == 1 else (0, 1))
    answer = aoc23.solve(7, own)[part - 1] + 1
    found = report(7, solver, part, own=own, budget=NO_SEARCH)
    if any(rival in output for rival in RIVALS) or ("{debug}" in output and part == 1):
        assert "cannot tell" in found.words
        found = report(7, solver, part, own=own, answer=answer, budget=NO_SEARCH)
    assert (found.verdict, found.answer) == ("wrong", answer)


@pytest.mark.parametrize(
    "output",
    [
        "Part 2: {1:,}, in {n} lines",
        "Part 1: {0}\n{debug}Part 2: None",
        "used {run}",
        "Part 1: {0}\npeak {n}4 KB",
    ],
)
def test_no_answer_stays_possible(output):
    assert report(7, printing(output)).verdict == "unusable"


@pytest.mark.parametrize("debug", ["", "{n} hands\n"])
def test_a_stub_that_reads_its_input_is_wrong(debug):
    assert report(7, printing(debug + "Part 1: {0}\nPart 2: 0")).verdict == "wrong"


def test_the_line_that_was_read_is_quoted():
    found = report(7, printing("Part 2 total: {1}", (0, 1)), own=OWN)
    assert f'"Part 2 total: {found.answer}"' in flat(found)


@pytest.mark.parametrize(
    ("output", "verdict"),
    [("sum {1}\nlast {1}1", "wrong"), ("Part 1: {1}", "right"), ("{n}5\n0", "wrong")],
)
@pytest.mark.sampled
def test_a_given_answer_settles_the_place(output, verdict):
    answer = int(printing(output)(OWN).split()[-1])
    found = report(7, printing(output), own=OWN, answer=answer)
    assert (found.verdict, found.answer) == (verdict, answer)


def test_a_given_answer_needs_its_part_its_input_and_to_be_printed():
    assert "did not print that" in report(7, printing("{1}"), own=OWN, answer=5).words
    assert "did not find that input" in report(7, printing("{1}"), answer=5).words
    with pytest.raises(ValueError, match="part"):
        aoc23.check(7, printing("{1}"), input=OWN, answer=5)


@pytest.mark.parametrize(
    ("output", "errors", "expected"),
    [
        ("{1}", (0, 0), {2: "right"}),
        ("{0}\ntook {run} ms", (0, 0), {1: "right"}),
        ("CPU times: user 2 μs, sys: 1e+03 ns, total: 3 μs\n{0}", (0, 0), {1: "right"}),
        ("working\r{0}\r{1}", (0, 0), {1: "right", 2: "right"}),
        ("{0}\ntotal {0}", (0, 0), {1: "right", 2: "unusable"}),
        ("{1}", (0, 1), {1: "unusable"}),
        ("Part 1: {1}", (0, 0), {2: "unusable"}),
        ("{n} hands\n{0}", (0, 0), {1: "right", 2: "unusable"}),
        ("| Part 1 | Part 2 |\n| {0} | {1} |", (1, 0), {1: "wrong", 2: "right"}),
        ("sum {0}\ntotal: {1}", (1, 0), {1: "unusable", 2: "right"}),
        ("Part 1: {0}\nPart 2: {0}", (0, 0), {1: "right", 2: "wrong"}),
        ("Part 1: {0}\nPart 2: NaN", (0, 0), {1: "right", 2: "unusable"}),
        ("Part 1: {0}\nPart 2:", (0, 0), {1: "right", 2: "unusable"}),
        ("{0}\nNone", (0, 0), {1: "right", 2: "unusable"}),
    ],
)
def test_each_part_that_is_answered_is_judged(output, errors, expected):
    assert verdicts(7, printing(output, errors)) == expected


def on_mazes(output):
    def solver(text):
        maze = aoc23.PipeMaze(text)
        a, b = maze.answers
        return output.format(a=a, b=b, area=a + b - 1, length=2 * a, maze=maze)

    return solver


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("{a} {b}", {1: "right", 2: "right"}),
        ("farthest: {a}\nenclosed: {area}", {1: "right", 2: "unusable"}),
        ("{a}\n0", {1: "right", 2: "unusable"}),
        ("{a} steps to {maze.farthest}", {1: "unusable"}),
        ("{length}\n{b}", {1: "unusable", 2: "right"}),
        ("{length}", {1: "unusable"}),
        ("{maze.start}", {1: "unusable"}),
    ],
)
def test_numbers_beside_an_answer_to_day_10(output, expected):
    assert verdicts(10, on_mazes(output)) == expected


@pytest.mark.parametrize("missing", [None, float("nan")])
def test_a_pair_that_lacks_a_number_does_not_pass(missing):
    found = verdicts(7, lambda text: (aoc23.solve(7, text).part1, missing))
    assert found == {1: "right", 2: "unusable"}


def test_a_number_that_is_right_on_some_telling_inputs_is_that_parts_answer():
    def solver(text):
        return aoc23.solve(7, text).part2 + 17 * ("JJ" in text)

    assert verdicts(7, solver) == {2: "wrong"}


def test_a_question_comes_with_a_call_that_settles_it_and_holds_no_guess():
    solver = printing("checksum {n}7{n}\ngot {1}", (0, 1))
    (found,) = reports(7, solver, own=OWN)
    answer = aoc23.solve(7, OWN).part2 + 1
    *question, call = str(found).splitlines()
    assert f"  got {answer}" in question
    assert call.endswith("part=PART, answer=NUMBER)")
    names = {"aoc23": PLAINLY, "solver": solver, "OWN": OWN, "PART": 2, "NUMBER": answer}
    with pytest.raises(aoc23.WrongAnswer) as caught:
        eval(call.replace("...", "OWN").strip(), names)
    assert (caught.value.part, caught.value.verdict) == (2, "wrong")


def test_one_part_beside_another_number_passes_once_it_is_named():
    solver = printing("{n} hands\n{0}")
    _, second = reports(7, solver)
    (call,) = [line for line in str(second).splitlines() if "aoc23.check(" in line]
    assert call.endswith("part=1)")
    assert eval(call.strip(), {"aoc23": PLAINLY, "solver": solver}) > 0


def test_a_running_total_ends_in_the_answer():
    def solver(text):
        ranking = aoc23.CamelCards(text).ranking(jokers=True)
        return "\n".join(map(str, itertools.accumulate(row.rank * row.bid for row in ranking)))

    assert report(7, solver, own=OWN).verdict == "right"


@pytest.mark.parametrize("debug_lines", [False, True])
def test_a_run_that_crashes_before_its_answer_has_none(debug_lines):
    def solver(text):
        first, second = aoc23.solve(7, text)
        print("0\n" * text.count("\n") * debug_lines, first, sep="")
        print(second // ("JJJJJ" not in text))

    found = report(7, solver, own=OWN.replace(OWN[:5], "JJJJJ", 1))
    assert (found.verdict, found.answer) == ("wrong", None)


def test_a_number_from_before_a_crash_is_not_the_answer_to_part_2():
    def solver(text):
        print(777_000 + len(text))
        assert len(text) > 25
        print(aoc23.solve(7, text).part2 + 1)

    assert report(7, solver, own=OWN, budget=NO_SEARCH).answer == aoc23.solve(7, OWN).part2 + 1


def test_part_1_is_not_taken_for_a_part_2_that_never_comes():
    def solver(text):
        print(aoc23.solve(7, text).part1)
        raise NotImplementedError

    assert "fails on every input" in report(7, solver).words


@pytest.mark.parametrize(("day", "most_runs"), [(7, 8), (10, 22)])
def test_a_solver_that_always_crashes_is_told_so_soon(day, most_runs):
    def solver(text):
        print(tpyo)  # noqa: F821

    found = report(day, solver, own=aoc23.generate(day, seed=1), budget={})
    assert "fails on every input" in found.words
    assert "tpyo" in str(found)
    assert found.run_count <= most_runs


@pytest.mark.parametrize("pipe", "F7|")
def test_a_function_that_answers_only_one_kind_of_maze_is_fragile(pipe):
    def solver(text):
        maze = aoc23.PipeMaze(text)
        return maze.answers.part2 if maze.start_pipe == pipe else None

    (found,) = reports(10, solver)
    assert (found.part, found.verdict) == (2, "fragile")
    assert solver(found.failures[0].input) is None


def test_a_given_answer_may_begin_a_long_line():
    def solver(text):
        maze = aoc23.PipeMaze(text)
        rows = "".join(f"{row} [1, 2]\n" for row in range(len(text) // 9))
        return f"{rows}{maze.answers.part2 + 7} {list(maze.loop)}"

    own = aoc23.generate(10, 40, seed=1)
    answer = aoc23.solve(10, own).part2 + 7
    found = report(10, solver, own=own, answer=answer, budget=NO_SEARCH)
    assert (found.verdict, found.answer) == ("wrong", answer)


def test_an_extra_line_on_some_inputs_is_no_failure():
    def solver(text):
        return "{}\n{}".format(*aoc23.solve(7, text)) + "\n5" * ("JJJJJ" in text)

    first, second = reports(7, solver)
    assert (first.verdict, second.verdict) == ("right", "right")
    assert not all(run.is_judged for run in second.runs)


def test_the_size_of_the_grid_is_not_read_as_one_long_number():
    def solver(text):
        maze = aoc23.PipeMaze(text)
        return "{} {}\n{}".format(*maze.shape, maze.answers.part2)

    found = report(10, solver, own=aoc23.generate(10, seed=1), budget=NO_SEARCH)
    assert found.verdict == "right"


def test_a_list_of_positions_is_no_answer():
    def solver(text):
        return "\n".join(map(str, aoc23.PipeMaze(text).loop)) + "\nNone"

    assert report(10, solver).verdict == "unusable"


@pytest.mark.parametrize("kinds", [{3: 2}, {2: 1}, {5: 4}, {2: 3, 3: 2}, {4: 5, 5: 4}])
def test_wrong_types_in_part_1_are_not_taken_for_jokers(kinds):
    def kind(hand):
        return kinds.get(wrong_solvers.plain_kind(hand), wrong_solvers.plain_kind(hand))

    assert verdicts(7, wrong_solvers.in_part_1(kind)) in [{1: "wrong"}, {1: "unusable"}]


def test_a_solver_that_does_not_sort_is_not_taken_for_either_part():
    def solver(text):
        return sum(rank * int(line[6:]) for rank, line in enumerate(text.splitlines(), 1))

    assert verdicts(7, solver) == {1: "unusable"}


def test_a_mislabelled_answer_is_not_passed_over_for_a_debug_number():
    found = report(7, printing("checked {n}7 hands\nPart 1: {1}"), own=OWN)
    assert found.answer == aoc23.solve(7, OWN).part2


def test_one_small_number_that_is_right_may_be_chance():
    def solver(text):
        return "found 4" if aoc23.PipeMaze(text).shape == (6, 6) else "found none"

    assert verdicts(10, solver) == {1: "unusable"}


def test_a_number_that_is_seldom_printed_is_no_answer():
    def solver(text):
        return f"retried {aoc23.solve(7, text).part1 * 3}" if text[0] in "72" else "done"

    assert report(7, solver).verdict == "unusable"


def test_of_two_places_that_agree_the_one_that_is_always_there_is_read():
    def solver(text):
        right = aoc23.solve(7, text).part2
        return f"{right}\n" + f"checked: {right}" * (len(text) < 100)

    assert report(7, solver, own=OWN).answer == aoc23.solve(7, OWN).part2


@pytest.mark.parametrize("line", ["Part 2: {n}7", "got {1}"], ids=["stated", "follows"])
@pytest.mark.sampled
def test_a_given_answer_is_not_read_from_a_constant_that_equals_it(line):
    answer = int(printing(line, (0, 1))(OWN).split()[-1])
    found = report(7, printing(f"{line}\nearlier: {answer}", (0, 1)), own=OWN, answer=answer)
    assert not found.own.number.line.startswith("earlier")


# Each of these is printed for every tile of the loop.
DEBUG_LINES = ["{steps}", "{steps} {back}", "{row} {column} {steps}", "at {below}, from {steps}"]


def printing_each_tile(line, order):
    """The answer to part 2 is wrong. Some of the other numbers equal right answers by chance."""

    def solver(text):
        maze = aoc23.PipeMaze(text)
        steps_to = {tile: steps for steps, tile in enumerate(maze.loop)}
        for row, column in order(steps_to):
            steps = steps_to[row, column]
            below = steps_to.get((row + 1, column), 0)
            back = len(steps_to) - steps
            print(line.format(row=row, column=column, steps=steps, back=back, below=below))
        print(3 * maze.answers.part2 + 1, list(maze.inside))

    return solver


@pytest.mark.parametrize("line", DEBUG_LINES)
@pytest.mark.parametrize("order", [list, sorted])
@pytest.mark.parametrize("pipe", "F|")
@pytest.mark.sampled
def test_no_number_in_a_list_is_taken_for_an_answer_by_chance(line, order, pipe):
    mazes = (aoc23.generate(10, 20, seed) for seed in itertools.count())
    own = next(text for text in mazes if aoc23.PipeMaze(text).start_pipe == pipe)
    solver = printing_each_tile(line, order)
    assert set(verdicts(10, solver, own=own, budget=NO_SEARCH).values()) == {"unusable"}
    found = report(10, solver, own=own, budget=NO_SEARCH)
    assert found.answer == 3 * aoc23.solve(10, own).part2 + 1


@pytest.mark.parametrize("error", [0, 1])
def test_a_count_for_each_row_is_not_taken_for_part_1(error):
    def solver(text):
        maze = aoc23.PipeMaze(text)
        for row in range(maze.shape[0]):
            print(sum(tile[0] == row for tile in maze.inside))
        print(maze.answers.part2 + error)

    for seed in range(6):
        found = verdicts(10, solver, own=aoc23.generate(10, 20, seed), budget=NO_SEARCH)
        assert found.pop(1) == "unusable"
        assert found == ({} if error else {2: "right"})


def test_part_1_is_not_taken_for_a_part_2_that_an_assertion_keeps_from_coming():
    def solver(text):
        first, second = aoc23.solve(7, text)
        print("steps", first)
        assert text == OWN
        print("found", second + 1)

    found = report(7, solver, own=OWN)
    assert found.answer == aoc23.solve(7, OWN).part2 + 1


def test_a_question_tells_of_a_crash_on_the_users_input_and_offers_no_number_from_it():
    def solver(text):
        print(f"at {len(text) * 3}")
        print(1 // (len(text) < 5000) + len(text) * 7)

    (found,) = reports(7, solver, own=OWN)
    assert "On your input your program raises ZeroDivisionError" in flat(found)
    assert "answer=" not in str(found)


@pytest.mark.parametrize(
    "output", ["{0}\n{progress}{1}", "{progress}{0}\n{1}", "{0}\n{1}\n{progress}"]
)
def test_progress_that_is_printed_only_on_a_large_input_gives_no_false_verdict(output):
    def solver(text):
        progress = "".join(f"{done}\n" for done in range(100, text.count("\n"), 100))
        return output.format(*aoc23.solve(7, text), progress=progress)

    assert set(verdicts(7, solver, own=OWN, budget=NO_SEARCH).values()) <= {"right", "unusable"}


def test_a_hand_of_digits_is_not_read_in_the_place_of_the_other_parts_answer():
    def solver(text):
        hands = [line[:5] for line in text.splitlines()]
        return "\n".join([*hands, str(aoc23.solve(7, text).part2)])

    assert report(7, solver, part=1, own=OWN, budget=NO_SEARCH).verdict == "unusable"


@pytest.mark.parametrize("seed", range(12))
def test_a_wrong_tie_in_part_1_is_not_taken_for_a_joker(seed):
    solver = wrong_solvers.in_part_1(tie=lambda hand: Random(f"{seed}{hand}").random())
    assert 2 not in verdicts(7, solver, budget=NO_SEARCH)


@pytest.mark.thorough
def test_an_answer_that_looks_like_a_fact_on_the_probes_is_still_read():
    def solver(text):
        enclosed = aoc23.solve(10, text).part2
        return enclosed if enclosed < 12 else enclosed // 200

    found = report(10, solver, own=aoc23.generate(10, seed=1), budget=NO_SEARCH)
    assert found.verdict == "wrong"


def test_an_area_is_not_taken_for_part_2_if_another_result_follows_it():
    def solver(text):
        farthest, enclosed = aoc23.solve(10, text)
        return f"{farthest}\n{farthest + enclosed - 1}\n{7 - 2 * farthest}"

    assert verdicts(10, solver, budget=NO_SEARCH) == {1: "unusable"}


def test_the_size_of_the_last_region_is_no_rival_of_the_total():
    own = aoc23.generate(10, 30, seed=1)

    def solver(text):
        enclosed = aoc23.solve(10, text).part2
        sizes = [5, 3, 1] if text == own else [enclosed]
        return "".join(f"region of {size} tiles\n" for size in sizes) + f"{sum(sizes)}"

    assert report(10, solver, own=own, budget=NO_SEARCH).answer == 9


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("last", ["Final answer: {}", "Part {part}: {}"])
def test_a_right_step_before_a_wrong_last_word_is_a_question_with_both_lines(part, last):
    def solver(text):
        right = aoc23.solve(7, text)[part - 1]
        print(f"so far {right}", last.format(right + 1, part=part), sep="\n")

    right = aoc23.solve(7, OWN)[part - 1]
    lines = report(7, solver, part, own=OWN).places[part].lines
    assert lines == [f"so far {right}", last.format(right + 1, part=part)]


@pytest.mark.parametrize(
    ("printed", "error", "verdict"),
    [
        ("step {}", 0, "right"),
        ("step {}", 1, "wrong"),
        ("Part 2: {}", 0, "right"),
        ("Part 2: {}", 1, "unusable"),
    ],
)
def test_what_is_returned_settles_it_unless_a_label_disagrees(printed, error, verdict):
    def solver(text):
        print(printed.format(right := aoc23.solve(7, text).part2))
        return right + error

    assert report(7, solver, budget=NO_SEARCH).verdict == verdict


@pytest.mark.parametrize(
    "draw", [str, " ".join, lambda row: str(list(row)), lambda row: row.replace(".", "O")]
)
def test_a_drawing_has_no_numbers(draw):
    def solver(text):
        print(*map(draw, text.split()), aoc23.solve(10, text).part2, sep="\n")

    assert verdicts(10, solver, own=aoc23.generate(10, 9, 1), budget=NO_SEARCH) == {2: "right"}


def test_an_answer_of_7_below_a_drawing_is_a_number():
    assert values_in(Outcome(".F7.\n.LJ.\n7\n(77, 7)\nans 7")) == [7, 77, 7, 7]


def test_our_answers_count_only_if_nothing_else_is_printed():
    assert verdicts(7, lambda text: print(aoc23.solve(7, text))) == {1: "right", 2: "right"}
    found = verdicts(7, lambda text: print("Part 2: None", aoc23.solve(7, text)))
    assert set(found.values()) == {"unusable"}


@pytest.mark.parametrize("timer", ["part2 took {:.4f}", "part2: {:.3f}", "part2 took {:.1f}"])
def test_a_timing_is_no_rival_to_a_result(timer):
    def solver(text):
        print(timer.format(len(text) / 4000))
        return aoc23.solve(7, text).part2

    assert report(7, solver, own=OWN).verdict == "right"


@pytest.mark.parametrize(("error", "verdict"), [(0, "right"), (1, "wrong")])
def test_a_function_that_always_returns_0_has_printed_its_answer(error, verdict):
    found = report(7, lambda text: print(aoc23.solve(7, text).part2 + error) or 0, own=OWN)
    assert (found.verdict, found.answer) == (verdict, aoc23.solve(7, OWN).part2 + error)
    assert f'the line "{found.answer}"' in found.words


def test_beside_a_wrong_part_a_question_takes_one_line():
    said = reports(7, printing("{debug}Part 2: {1}", (0, 1)), own=OWN)[0].in_full
    assert len(re.search(r"(?s)Day 7, part 1: unusable.*?\n\n", said)[0].split("\n")) == 3
