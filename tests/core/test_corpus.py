"""Real inputs. They may not be published, so they come from a folder outside the project.

Its answers.tsv has the columns file, day, part1 and part2; wrong-answers.tsv has file, day, part
and wrong_answer.
"""

import csv
import os
from pathlib import Path

import numpy as np
import pytest

import aoc23

CORPUS = Path(os.environ.get("AOC23_CORPUS", ""))
pytestmark = pytest.mark.skipif(
    not os.environ.get("AOC23_CORPUS"), reason="AOC23_CORPUS names no folder of real inputs"
)


def rows_of(name):
    with open(CORPUS / name, newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return rows


def test_every_input_gives_its_answers(kernel):
    for row in rows_of("answers.tsv"):
        path, day = CORPUS / row["file"], int(row["day"])
        expected = (int(row["part1"]), int(row["part2"]))
        assert aoc23.solve_file(day, path) == aoc23.solve(day, path.read_bytes()) == expected, path
        assert aoc23.load(path).answers == expected, path


def test_three_methods_agree_on_every_maze():
    for row in rows_of("answers.tsv"):
        if row["day"] == "10":
            maze = aoc23.load(CORPUS / row["file"])
            regions = np.asarray(maze.regions)
            assert (regions == np.asarray(maze.expanded())[1::2, 1::2]).all()
            assert (regions == aoc23.Region.INSIDE).sum() == int(row["part2"])


@pytest.mark.unsanitized
def test_some_published_wrong_answers_are_explained():
    if not (CORPUS / "wrong-answers.tsv").exists():
        pytest.skip("the corpus has no wrong answers")
    diagnoses = [
        aoc23.diagnose(
            int(row["day"]),
            CORPUS / row["file"],
            part=int(row["part"]),
            answer=int(row["wrong_answer"]),
        )
        for row in rows_of("wrong-answers.tsv")
    ]
    assert sum(bool(diagnosis.mistakes) for diagnosis in diagnoses) >= 3
