"""Imports the real advent-of-code-data in its own place, and keeps that from submitting anything.

This runs under the user's Python, so it imports nothing of aoc23. It shares its names with
`aocd_cache.py`, which fills the cache from which aocd then reads each input.
"""

from __future__ import annotations

import functools
import importlib
import os
import sys
from pathlib import Path
from typing import Any

YEAR = 2023
DAY = int(os.environ["AOC23_DAY"])

_submitted: dict[str, str] = {}  # by the part's letter


def _import_real() -> Any:
    here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) != here]
    del sys.modules["aocd"]
    return importlib.import_module("aocd")


def _is_checked(puzzle: Any) -> bool:
    return (int(puzzle.year), int(puzzle.day)) == (YEAR, DAY)


def _submit(puzzle: Any, value: object, part: object, *_: object, **__: object) -> None:
    if _is_checked(puzzle):
        letter = {"a": "a", "1": "a", "b": "b", "2": "b"}.get(str(part).lower(), "")
        _submitted[letter] = str(value)
        print(f"\nSubmitted through aocd{letter and ' for part '}{letter}: {value}")


def _get_answer(puzzle: Any, part: str) -> str:
    """Each part is unsolved at first, so that the program goes on to solve it."""
    if not _is_checked(puzzle) or part not in _submitted:
        raise aocd.exceptions.PuzzleUnsolvedError
    return _submitted[part]


def _noting_use(initialise: Any) -> Any:
    @functools.wraps(initialise)
    def noting(puzzle: Any, *arguments: object, **options: object) -> None:
        initialise(puzzle, *arguments, **options)
        if _is_checked(puzzle):
            Path(os.environ["AOCD_DIR"], "used").touch()

    return noting


def _guessing_no_part(submit: Any) -> Any:
    """aocd would guess part 1, since that seems to be unsolved."""

    @functools.wraps(submit)
    def submitting(answer: object, part: object = None, *others: object, **options: object) -> Any:
        return submit(answer, part or "unknown", *others, **options)

    return submitting


def _replace(real: object, ours: object) -> None:
    """The modules of aocd have imported the function from each other, under several names."""
    for module in (getattr(aocd, "_module", aocd), aocd.get, aocd.post):
        vars(module).update({name: ours for name, each in vars(module).items() if each is real})


# In a fork of the caller it may be imported already, and has then found its folders.
aocd = _import_real() if __name__ == "aocd" else sys.modules["aocd"]
aocd.models.AOCD_DATA_DIR = aocd.models.AOCD_CONFIG_DIR = Path(os.environ["AOCD_DIR"])
aocd.models.User.id = "user"  # or else a token that is not in the cache would be looked up
aocd.models.Puzzle._submit = _submit
aocd.models.Puzzle._get_answer = _get_answer
aocd.models.Puzzle._request_puzzle_page = lambda _: None  # the page in the cache will do
aocd.models.Puzzle.__init__ = _noting_use(aocd.models.Puzzle.__init__)
_replace(aocd.post.submit, _guessing_no_part(aocd.post.submit))
# It would ask Jupyter for a notebook's name.
_replace(aocd.get.get_day_and_year, lambda: (DAY, YEAR))
