"""Stands in for advent-of-code-data while `aoc23 check` runs a program.

It supplies the input that is being tried, and prints what is submitted. It never uses the network.
"""

from . import cli, exceptions, get, models, post
from .exceptions import AocdError
from .get import get_data, get_day_and_year, get_puzzle
from .post import submit

__all__ = [
    "AocdError",
    "cli",
    "exceptions",
    "get",
    "get_data",
    "get_day_and_year",
    "get_puzzle",
    "models",
    "post",
    "submit",
]


def __getattr__(name: str) -> object:
    if name == "data":
        return get_data()
    if name == "lines":  # in versions before 2
        return get_data().splitlines()
    if name == "puzzle":
        return get_puzzle()
    if name == "extra":
        return {}
    raise AttributeError(f"aoc23's stand-in for aocd has no {name!r}")
