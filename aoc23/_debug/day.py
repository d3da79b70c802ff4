"""What `check` and `diagnose` need to know of a day, so that nothing else asks which it is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from aoc23._debug.mistake import Mistake
from aoc23._debug.running.runner import Run, Trial
from aoc23._input.reading import Reading


class Finding(NamedTuple):
    """One fault, and a run that shows it."""

    run: Run
    explanation: str
    picture: Sequence[str] = ()  # of the input
    is_assumption: bool = False


class Findings(NamedTuple):
    each: list[Finding]  # what spoils the user's own answer comes first
    summary: Sequence[str] = ()


class Day(NamedTuple):
    # The input as the puzzle would have given it.
    tidy: Callable[[Reading], str]
    # Small inputs, by name.
    cases: Callable[[], Iterable[tuple[str, str]]]
    # Groups of easy inputs with unmistakable answers, like the user's own if that is given. Each
    # group meets other assumptions. With True, they are of the puzzle's size.
    probes: Callable[[str | None, bool], Iterator[list[str]]]
    search: Callable[[Trial], Findings]
    # The known mistakes that give this answer for this input and part.
    explaining: Callable[[str, int, int], list[Mistake]]
    matches_by_chance: bool
