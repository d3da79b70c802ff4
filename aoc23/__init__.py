"""Advent of Code 2023, day 7 (Camel Cards) and day 10 (Pipe Maze): solve, look, debug.

>>> import aoc23
>>> aoc23.solve(10, "S-7\\n|.|\\nL-J")
Answers(part1=4, part2=1)

`solve` and `solve_file` give the answers, `load` shows the work, and `check` and `diagnose` find
the bug in a solver of your own.
"""

from aoc23._errors import InputError, InputWarning
from aoc23._solve import Answers, solve, solve_file

__version__ = "1.0.0"

__all__ = [
    "Answers",
    "CamelCards",
    "Diagnosis",
    "HandType",
    "InputError",
    "InputWarning",
    "PipeMaze",
    "RankedHand",
    "Ranking",
    "Region",
    "WrongAnswer",
    "check",
    "diagnose",
    "generate",
    "hand_strength",
    "hand_type",
    "load",
    "solve",
    "solve_file",
]

# Importing `typing` takes longer than all the rest of a plain command, so the modules on that path
# define this flag themselves.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from aoc23._cards import CamelCards, RankedHand, Ranking
    from aoc23._debug.checking import WrongAnswer, check
    from aoc23._debug.diagnosis import Diagnosis, diagnose
    from aoc23._generate import generate
    from aoc23._hands import HandType, hand_strength, hand_type
    from aoc23._load import load
    from aoc23._maze import PipeMaze
    from aoc23._regions import Region
else:
    _IMPORTED_ON_FIRST_USE = {
        "_cards": ["CamelCards", "RankedHand", "Ranking"],
        "_debug.checking": ["WrongAnswer", "check"],
        "_debug.diagnosis": ["Diagnosis", "diagnose"],
        "_generate": ["generate"],
        "_hands": ["HandType", "hand_strength", "hand_type"],
        "_load": ["load"],
        "_maze": ["PipeMaze"],
        "_regions": ["Region"],
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _IMPORTED_ON_FIRST_USE.items():
            if name in names:
                globals()[name] = getattr(import_module(f"aoc23.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'aoc23' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
