"""Getting the input. A day or a year that is left out is the one that is being checked."""

from __future__ import annotations

from .models import YEAR, Puzzle, checked_day


def current_day() -> int:
    return checked_day()


def most_recent_year() -> int:
    return YEAR


def get_day_and_year() -> tuple[int, int]:
    return checked_day(), YEAR


def get_puzzle(
    session: str | None = None, day: int | None = None, year: int | None = None, block: bool = False
) -> Puzzle:
    return Puzzle(year or YEAR, day or checked_day())


def get_data(
    session: str | None = None, day: int | None = None, year: int | None = None, block: bool = False
) -> str:
    return get_puzzle(day=day, year=year).input_data
