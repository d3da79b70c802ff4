"""Searches the catalogue for the mistakes that give the answers seen.

To add a mistake, add an `Entry` to a list in card_mistakes.py or maze_mistakes.py.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from aoc23._cards import CamelCards
from aoc23._debug.card_mistakes import MISFILED_CLASSES, SUMS, TIES, TYPES
from aoc23._debug.card_replay import Game
from aoc23._debug.maze_mistakes import MAZES
from aoc23._debug.maze_replay import Field
from aoc23._debug.mistake import Entry, Mistake
from aoc23._maze import PipeMaze

_LIKELIEST_TIES = 6  # only these are tried in pairs
_MOST_HANDS_FOR_PAIRS = 5000  # beyond it, trying mistakes in pairs would take too long


class Suspect(NamedTuple):
    mistake: Mistake
    replay: Callable[[Any], Any]


def subject_of(puzzle: CamelCards | PipeMaze, part: int) -> Game | Field:
    return Game(puzzle, part) if isinstance(puzzle, CamelCards) else Field(puzzle, part)


def _each(entries: Iterable[Entry[Any, Any]], part: int) -> list[Suspect]:
    relevant = (entry for entry in entries if part in entry.parts)
    return [Suspect(entry.mistake, replay) for entry in relevant for replay in entry.replays]


def singles(day: int, part: int) -> list[Suspect]:
    if day == 10:
        return _each(MAZES, part)
    ties, types = _each(TIES, part), _each(TYPES + MISFILED_CLASSES, part)
    return [
        *_each(SUMS, part),
        *(Suspect(mistake, partial(Game.total, ties=rule)) for mistake, rule in ties),
        *(Suspect(mistake, partial(Game.total, types=rule)) for mistake, rule in types),
    ]


def pairs(part: int) -> Iterator[Suspect]:
    """A wrong tie and a wrong type at once. A wider search would take over a second."""
    for tie, kind in product(
        _each(TIES[:_LIKELIEST_TIES], part), _each(TYPES + MISFILED_CLASSES, part)
    ):
        both = Mistake(
            f"{tie.mistake.name}, and {kind.mistake.name}",
            f"First: {tie.mistake.explanation} Second: {kind.mistake.explanation}",
        )
        yield Suspect(both, partial(Game.total, types=kind.replay, ties=tie.replay))


def matching(suspects: Iterable[Suspect], subject: Game | Field, answer: object) -> list[Suspect]:
    return [suspect for suspect in suspects if suspect.replay(subject) == answer]


def explaining(puzzle: CamelCards | PipeMaze, part: int, answer: object) -> list[Suspect]:
    """The single mistakes that give this wrong answer, or failing those the pairs."""
    subject = subject_of(puzzle, part)
    found = matching(singles(7 if isinstance(subject, Game) else 10, part), subject, answer)
    if not found and isinstance(subject, Game) and len(subject.hands) <= _MOST_HANDS_FOR_PAIRS:
        return matching(pairs(part), subject, answer)
    return found


def mistakes_of(suspects: Iterable[Suspect]) -> list[Mistake]:
    return list(dict.fromkeys(suspect.mistake for suspect in suspects))


def likely_mistakes(
    day: int, part: int, text: str, answer: float, evidence: dict[str, float]
) -> list[Mistake]:
    """Those that give this wrong answer, narrowed down by a solver's answers to other texts."""
    puzzle_of = CamelCards if day == 7 else PipeMaze
    suspects = explaining(puzzle_of(text), part, answer)
    # The largest first: it is the hardest to match by chance.
    for other in sorted(evidence, key=len, reverse=True):
        if not suspects:
            break
        subject = subject_of(puzzle_of(other), part)
        remaining = matching(suspects, subject, evidence[other])
        # Another bug may be behind another failure, but no real mistake contradicts a pass.
        if remaining or evidence[other] == subject.right:
            suspects = remaining
    return mistakes_of(suspects)
