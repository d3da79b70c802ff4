"""What `check` and `diagnose` need to know of a day, so that nothing else asks which it is."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from aoc23._debug.cards import drawing as card_drawing
from aoc23._debug.cards import inputs as card_inputs
from aoc23._debug.cards import mistakes as card_mistakes
from aoc23._debug.cards import search as card_search
from aoc23._debug.finding import Finding
from aoc23._debug.maze import drawing as maze_drawing
from aoc23._debug.maze import inputs as maze_inputs
from aoc23._debug.maze import mistakes as maze_mistakes
from aoc23._debug.maze import search as maze_search
from aoc23._debug.mistake import Mistake
from aoc23._debug.running.trial import Trial
from aoc23._debug.side_by_side import Side


class Day(NamedTuple):
    # Any valid input as the puzzle would have given it.
    tidy: Callable[[bytes], str]
    # Small inputs, by name.
    cases: Callable[[], Iterable[tuple[str, str]]]
    # Easy inputs with unmistakable answers, small ones first, and like the user's own if that is given.
    probes: Callable[[str | None], list[str]]
    search: Callable[[Trial], list[Finding]]
    # The known mistakes that give this answer for this input and part.
    explaining: Callable[[str, int, int], list[Mistake]]
    # An input as lines of a report, and in a notebook.
    as_text: Callable[[Side], list[str]]
    as_html: Callable[[Side], str]


DAYS = {
    7: Day(
        card_inputs.tidy,
        card_inputs.cases,
        card_inputs.probes,
        card_search.search,
        card_mistakes.explaining,
        card_drawing.as_text,
        card_drawing.as_html,
    ),
    10: Day(
        maze_inputs.tidy,
        maze_inputs.cases,
        maze_inputs.probes,
        maze_search.search,
        maze_mistakes.explaining,
        maze_drawing.as_text,
        maze_drawing.as_html,
    ),
}
