"""A puzzle and its user."""

from __future__ import annotations

import os
from pathlib import Path

from .exceptions import AocdError, PuzzleUnsolvedError

YEAR = 2023


def checked_day() -> int:
    return int(os.environ["AOC23_DAY"])


class User:
    id = "aoc23"

    def __init__(self, token: str) -> None:
        self.token = token


def default_user() -> User:
    return User(os.environ["AOC_SESSION"])


class Puzzle:
    """It is always unsolved at first, so that a program goes on to solve it."""

    def __init__(self, year: int, day: int, user: User | None = None) -> None:
        self.year = year
        self.day = day
        self.user = user or default_user()
        self.title = f"Day {day}"
        self.url = ""
        self.examples: list[object] = []
        self._answers: dict[str, str] = {}

    @property
    def _is_checked(self) -> bool:
        return (int(self.year), int(self.day)) == (YEAR, checked_day())

    @property
    def input_data(self) -> str:
        if not self._is_checked:
            raise AocdError(f"aoc23 check supplies only the input of {YEAR}, day {checked_day()}")
        path = Path(os.environ["AOC23_INPUT"])
        path.with_suffix(".used").touch()
        return path.read_text("utf-8-sig").rstrip("\r\n")

    def _submit(self, answer: object, part: object = None) -> None:
        letter = {"a": "a", "1": "a", "b": "b", "2": "b"}.get(str(part).lower())
        if letter:
            self._answers[letter] = str(answer)
        if self._is_checked:
            label = f" for part {letter}" if letter else ""
            print(f"\nSubmitted through aocd{label}: {answer}")

    def _answer_to(self, letter: str) -> str:
        if letter not in self._answers:
            raise AttributeError(f"answer_{letter}") from PuzzleUnsolvedError()
        return self._answers[letter]

    @property
    def answer_a(self) -> str:
        return self._answer_to("a")

    @answer_a.setter
    def answer_a(self, answer: object) -> None:
        self._submit(answer, "a")

    @property
    def answer_b(self) -> str:
        return self._answer_to("b")

    @answer_b.setter
    def answer_b(self, answer: object) -> None:
        self._submit(answer, "b")

    @property
    def answers(self) -> tuple[str, str]:
        return self.answer_a, self.answer_b

    @answers.setter
    def answers(self, answers: tuple[object, object]) -> None:
        self.answer_a, self.answer_b = answers

    def answered(self, part: str) -> bool:
        return part in self._answers

    @property
    def answered_a(self) -> bool:
        return self.answered("a")

    @property
    def answered_b(self) -> bool:
        return self.answered("b")

    def view(self) -> None:
        """The real one opens a browser."""
