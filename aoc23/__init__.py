"""Advent of Code 2023, day 7 (Camel Cards) and day 10 (Pipe Maze): solve, look, debug.

>>> import aoc23
>>> aoc23.solve(10, "S-7\\n|.|\\nL-J")
Answers(part1=4, part2=1)

`solve` and `solve_file` give the answers, `load` shows the work, and `check` and `diagnose` find
the bug in a solver of your own.
"""

try:
    from aoc23._core import kernel as _kernel  # noqa: F401
except ModuleNotFoundError:
    raise ImportError(
        "aoc23 is not built yet: in its folder, run `pip install .` or `make run`"
    ) from None

from aoc23._errors import InputError, InputWarning
from aoc23._input.sources import Source
from aoc23._solve import Answers, generate, solve, solve_file

__version__ = "4.0.0"

__all__ = [
    "Answers",
    "CamelCards",
    "Case",
    "Comparison",
    "Diagnosis",
    "Failure",
    "HandType",
    "InputError",
    "InputWarning",
    "Mistake",
    "PipeMaze",
    "Position",
    "RankedHand",
    "Ranking",
    "Region",
    "Source",
    "WrongAnswer",
    "cases",
    "check",
    "diagnose",
    "generate",
    "hand_strength",
    "hand_type",
    "load",
    "solve",
    "solve_file",
]

# The rest loads on first use, which keeps the plain command quick.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from aoc23._cards import CamelCards, HandType, RankedHand, Ranking, hand_strength, hand_type
    from aoc23._comparison import Comparison
    from aoc23._load import load
    from aoc23._maze import PipeMaze
    from aoc23._regions import Position, Region
    from aoc23_check.api import (
        Case,
        Diagnosis,
        Failure,
        Mistake,
        WrongAnswer,
        cases,
        check,
        diagnose,
    )
else:
    _IMPORTED_ON_FIRST_USE = {
        "aoc23._cards": [
            "CamelCards",
            "HandType",
            "RankedHand",
            "Ranking",
            "hand_strength",
            "hand_type",
        ],
        "aoc23._comparison": ["Comparison"],
        "aoc23._load": ["load"],
        "aoc23._maze": ["PipeMaze"],
        "aoc23._regions": ["Position", "Region"],
        "aoc23_check.api": [
            "Case",
            "Diagnosis",
            "Failure",
            "Mistake",
            "WrongAnswer",
            "cases",
            "check",
            "diagnose",
        ],
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _IMPORTED_ON_FIRST_USE.items():
            if name in names:
                globals()[name] = getattr(import_module(module), name)
                return globals()[name]
        raise AttributeError(f"module 'aoc23' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
