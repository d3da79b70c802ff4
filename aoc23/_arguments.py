"""Checks of the arguments that several public functions share."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    FileName: TypeAlias = str | os.PathLike[str]


def whole_number(name: str, value: int) -> int:
    """Also takes NumPy's integers, but not True or False."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    return value.__index__()


def checked_day(day: int) -> int:
    day = whole_number("day", day)
    if day not in (7, 10):
        raise ValueError(f"there is no solver for day {day}; the days are 7 and 10")
    return day


def checked_part(part: int) -> int:
    part = whole_number("part", part)
    if part not in (1, 2):
        raise ValueError(f"there is no part {part}; the parts are 1 and 2")
    return part


class NamedFile:
    """Marks a str as a file name, as `pathlib.Path` would without its cost to import."""

    def __init__(self, path: FileName) -> None:
        self._name = os.fsdecode(path)
        if "\n" in self._name and not os.path.exists(self._name):
            raise ValueError(
                "this is text, not a file name; pass it to solve, CamelCards or PipeMaze"
            )

    def __fspath__(self) -> str:
        return self._name
