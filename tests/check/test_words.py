"""How a report is worded, and that it fits on a screen."""

import pytest
import wrong_solvers
from checking import NO_SEARCH, OWN, finding, report, reports

import aoc23
from aoc23_check.report.layout import as_html
from aoc23_check.report.part import MOST_LINES


@pytest.mark.parametrize(
    ("is_from_python", "typed"),
    [(True, "part=PART, answer=NUMBER)"), (False, "--part PART --answer NUMBER --")],
)
def test_a_question_is_told_as_text_and_as_the_user_types(is_from_python, typed):
    budget = NO_SEARCH | {"is_from_python": is_from_python}
    (found,) = reports(
        7, lambda text: print(f"<b>{len(text)} {3 * len(text)}"), own=OWN, budget=budget
    )
    assert f"<b>{len(OWN)}" in found.words
    assert typed in found.words
    assert f"&lt;b&gt;{len(OWN)}" in as_html(found.result)


def test_a_given_answer_that_is_lost_among_others_is_told_so():
    found = report(
        7,
        lambda text: print(*range(len(text), len(text) + 20), sep="\n"),
        own=OWN,
        answer=len(OWN) + 9,
    )
    assert "among so many other numbers" in found.words


def test_a_title_names_no_part_that_is_only_a_guess():
    assert str(finding(7, lambda text: 1 // 0, part=None)).startswith("Day 7: unusable.")
    assert str(finding(7, lambda text: 1 // 0, part=2)).startswith("Day 7, part 2: unusable.")


def test_a_report_with_a_tall_maze_fits_on_a_screen():
    def solver(text):
        is_tall = len({row for row, _ in aoc23.PipeMaze(text).loop}) >= 18
        return wrong_solvers.scan(text) + is_tall

    found = report(10, solver)
    assert 18 <= found.failures[0].input.count("\n") <= 24
    assert len(str(found).splitlines()) <= MOST_LINES
