"""Submitting an answer, which here only prints it."""

from __future__ import annotations

from .get import get_puzzle


def submit(
    answer: object,
    part: object = None,
    day: int | None = None,
    year: int | None = None,
    session: str | None = None,
    reopen: bool = True,
    quiet: bool = False,
) -> None:
    get_puzzle(day=day, year=year)._submit(answer, part)
