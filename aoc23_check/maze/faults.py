"""The faults that a day 10 solver can have, in words."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from aoc23_check.finding import Finding
from aoc23_check.phrases import success_of


class Difference(Enum):
    """What the twin has that the failing maze lacks."""

    START_OFF_THE_EDGE = auto()
    LOOP_OFF_THE_EDGE = auto()
    NO_STRAY_BESIDE_START = auto()
    NO_STRAYS = auto()
    SQUARE_GRID = auto()
    START_MOVED = auto()
    MORE_GROUND = auto()
    FULL_SIZE = auto()
    START_WHERE_OWN_IS = auto()
    STRETCHED = auto()
    OTHER_BEND = auto()
    TURNED = auto()
    NO_GROUND_INSIDE = auto()


# The first phrase follows "fails on", and the second follows "is right".
_DIFFERENCES = {
    Difference.START_OFF_THE_EDGE: (
        "a maze with S on the edge of the grid, which no real input has",
        "once there is ground (.) around the loop",
    ),
    Difference.LOOP_OFF_THE_EDGE: (
        "a maze whose loop touches the edge of the grid",
        "once there is ground (.) around the loop",
    ),
    Difference.NO_STRAY_BESIDE_START: (
        "a maze in which a pipe next to S is not part of the loop",
        "once ground (.) takes the place of that pipe",
    ),
    Difference.NO_STRAYS: (
        "a maze that has other pipe besides the loop",
        "once ground (.) takes the place of that pipe",
    ),
    Difference.SQUARE_GRID: ("a grid that is not square", "once ground (.) makes it square"),
    Difference.START_MOVED: ("one maze", "once S is on another tile of the same loop"),
    Difference.MORE_GROUND: ("a small maze", "once there is more ground (.) around the loop"),
    Difference.FULL_SIZE: ("a small maze", "once ground (.) makes the grid full size"),
    Difference.START_WHERE_OWN_IS: (
        "a small maze",
        "once the grid is full size, with S where yours is",
    ),
    Difference.STRETCHED: (
        "one maze",
        "once that maze is stretched, so that there is a gap between pipes that lay side by side",
    ),
    Difference.OTHER_BEND: ("one maze", "on another whose loop differs in one small place"),
    Difference.TURNED: ("one maze", "once that same maze is turned or mirrored"),
    Difference.NO_GROUND_INSIDE: (
        "a maze that encloses ground (.)",
        "once pipe takes the place of that ground",
    ),
}


_LIMITS = (
    "Look for a limit on recursion, for a queue or an integer that is too small, and for keys "
    "that collide."
)


def _either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def depends_on(difference: Difference, finding: Finding) -> Finding:
    maze, change = _DIFFERENCES[difference]
    summary = f"Your program fails on {maze}, and {success_of(finding.twin)} {change}."
    when_avoided = "once that input gets the same change"
    return replace(finding, explanation=[summary], when_avoided=when_avoided)


def depends_on_start(
    passed: Sequence[str], failed: Sequence[str], own_pipe: str | None
) -> list[str]:
    """S was put on several tiles of one loop. These are the pipes that it hid there."""
    if on_both_lists := sorted(set(passed) & set(failed)):
        facts = (
            f"With S in the place of {_either(on_both_lists)}, it is right on one side of "
            "this loop and wrong on the other."
        )
    else:
        facts = (
            f"It fails with S in the place of {_either(failed)}, and is right "
            f"with S in the place of {_either(passed)}."
        )
    own = [f"In your input, S is in the place of {own_pipe}."] if own_pipe else []
    summary = "On one and the same loop, your program is right or wrong depending on where S is."
    return [
        summary,
        facts,
        *own,
        "Moving S also moves the ends of the walk, and may turn its direction.",
    ]


def needs_a_large_grid(side: int) -> list[str]:
    return [
        f"The size of the grid matters: your program fails on a small loop in a grid of {side} by "
        f"{side}, and is right on the same loop in a smaller one.",
        _LIMITS,
    ]


def needs_a_long_loop(length: int) -> list[str]:
    return [
        f"The size of the loop seems to matter: your program fails on a loop of {length:,} tiles, "
        "and no smaller one was found that fails in the same way.",
        _LIMITS,
    ]
