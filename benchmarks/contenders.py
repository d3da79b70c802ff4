"""The solvers that are timed. Each takes a day and the input as bytes, and gives both answers."""

import ctypes
import importlib.util
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import aoc23
from aoc23 import _core
from benchmarks import plain

PUZZLE_SIZES = {7: 1000, 10: 140}


class Contender(NamedTuple):
    name: str
    solve: Callable[[int, bytes], tuple[int, int] | None]
    takes: Callable[[int, int], bool] = lambda day, size: True


def _puzzle_size_only(day: int, size: int) -> bool:
    return size == PUZZLE_SIZES[day]


def _portable_kernel() -> Contender:
    with mock.patch.dict(os.environ, AOC23_KERNEL="portable"):
        core = importlib.util.module_from_spec(_core.__spec__)
        _core.__spec__.loader.exec_module(core)
    solvers = {7: core.camel_cards, 10: core.pipe_maze}
    return Contender("aoc23, portable", lambda day, data: solvers[day](data))


def _library(path: Path | str) -> Callable[[int, bytes], tuple[int, int]]:
    """A shared library that exports `solve` as plain.c does."""
    function = ctypes.CDLL(os.path.abspath(path)).solve
    function.argtypes = [ctypes.c_int, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p]
    answers = (ctypes.c_uint64 * 2)()

    def solve(day: int, data: bytes) -> tuple[int, int]:
        if function(day, data, len(data), answers):
            raise RuntimeError(f"{path} failed on day {day}")
        return answers[0], answers[1]

    return solve


def _plain_c(folder: Path) -> Contender:
    source, library = Path(__file__).with_name("plain.c"), folder / "plain.so"
    subprocess.run(["cc", "-O3", "-shared", "-fPIC", source, "-o", library], check=True)
    return Contender("plain C", _library(library), lambda day, size: day == 10 or size <= 10**7)


def _plain_python(day: int, data: bytes) -> tuple[int, int]:
    return (plain.camel_cards if day == 7 else plain.pipe_maze)(data.decode())


def _pypi_package() -> list[Contender]:
    try:
        from advent_of_code import solve
    except ImportError:
        print("Leaving out the PyPI package advent-of-code, which needs Python 3.12.")
        return []

    def both_parts(day: int, data: bytes) -> tuple[int, int]:
        text = data.decode()
        return int(solve(2023, day, 1, text)), int(solve(2023, day, 2, text))

    return [Contender("PyPI advent-of-code", both_parts, _puzzle_size_only)]


def _read_only(day: int, data: bytes) -> None:
    data.find(0)  # memchr for a byte that is not there


def contenders(folder: Path, libraries: list[list[str]]) -> list[Contender]:
    """The first is what the others are compared with."""
    return [
        Contender(f"aoc23, {_core.kernel()}", aoc23.solve),
        *([_portable_kernel()] if _core.kernel() != "portable" else []),
        _plain_c(folder),
        Contender(
            "plain Python", _plain_python, lambda day, size: size <= {7: 10**5, 10: 500}[day]
        ),
        *_pypi_package(),
        *(Contender(name, _library(path), _puzzle_size_only) for name, path in libraries),
        Contender("reading the bytes", _read_only),
    ]
