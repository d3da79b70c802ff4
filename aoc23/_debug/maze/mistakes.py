"""The catalogue for day 10. The likeliest mistakes come first."""

from collections.abc import Callable
from functools import partial
from itertools import permutations, product
from typing import TypeAlias

from aoc23._chart import EXITS, Position
from aoc23._debug.maze.methods import STEPS, Field
from aoc23._debug.mistake import Entry, Mistake, replays_of

# Gives the tiles that a solver counts, or where it counts no tiles, its number.
Replay: TypeAlias = Callable[[Field], set[Position] | int]

# The way round follows from the order in which the neighbours of S are tried.
WAYS_ROUND = list(permutations(STEPS))

_RIGHT_CROSSINGS = ["|LJ", "|F7"]
_RIGHT_BENDS = {"L7", "FJ"}


def _scan(crossings: str, under_start: str | None = None, **how: bool) -> Replay:
    return lambda field: field.scan(crossings, under_start=under_start, **how)


def _scan_bends(crossings: set[str], under_start: str | None = None) -> Replay:
    return lambda field: field.scan_bends(crossings, under_start)


def _without_last_step(headings: tuple[int, ...], field: Field) -> int:
    clockwise = goes_clockwise(headings, field.tiles[field.start], field.clockwise)
    a, b = (field.loop[-1], field.start) if clockwise else (field.start, field.loop[1])
    return abs(2 * field.area - (a[1] * b[0] - b[1] * a[0])) // 2 - field.length // 2 + 1


def number_from(counted: set[Position] | int) -> int:
    return counted if isinstance(counted, int) else len(counted)


def goes_clockwise(headings: tuple[int, ...], pipe: str, clockwise: int) -> bool:
    """Whether the first of these headings that the pipe has is the clockwise one."""
    return next(heading for heading in headings if EXITS[pipe] & heading) == clockwise


def _one_way_round(wrong: Replay) -> list[Replay]:
    def replay(headings: tuple[int, ...], good: bool, field: Field) -> set[Position] | int:
        goes = goes_clockwise(headings, field.tiles[field.start], field.clockwise)
        return field.right if goes == good else wrong(field)

    return [partial(replay, *how) for how in product(WAYS_ROUND, [True, False])]


MAZES: list[Entry[Field, set[Position] | int]] = [
    Entry(
        "the other part's answer",
        "This is right for the other part. Check which result is given.",
        lambda field: field.other_part,
    ),
    Entry(
        "the whole loop",
        "This is the length of the loop. The farthest tile is half of the way round.",
        lambda field: field.length,
        part=1,
    ),
    Entry(
        "the whole loop, off by one",
        "This is one more or one less than the length of the loop. Count S once, and then halve "
        "the count: the farthest tile is half of the way round.",
        lambda field: field.length - 1,
        lambda field: field.length + 1,
        part=1,
    ),
    Entry(
        "stray pipes not counted",
        "Only ground is counted. Any enclosed tile that is not on the loop counts, pipe or not.",
        lambda field: field.inside & field.ground,
        part=2,
    ),
    Entry(
        "no squeezing",
        "The flood fill stops where two pipes lie side by side, but the outside passes between "
        "them. Fill on a doubled grid, or count crossings instead.",
        lambda field: field.unflooded(field.off_loop),
        lambda field: field.unflooded(field.off_loop, diagonals=True),
        lambda field: field.unflooded(field.off_loop, corner_only=True),
        lambda field: field.unflooded(field.off_loop) & field.ground,
        part=2,
    ),
    Entry(
        "S not worked out",
        "S always, or never, counts as a crossing, whatever it hides. Work its pipe out from the "
        "two neighbours that point at it.",
        *(_scan(rule, under) for rule in _RIGHT_CROSSINGS for under in "S|"),
        *(_scan(rule, under, backwards=True) for rule in _RIGHT_CROSSINGS for under in "S|"),
        *(_scan(rule, under, by_columns=True) for rule in ["-LF", "-J7"] for under in "S-"),
        _scan_bends(_RIGHT_BENDS, "S"),
        part=2,
    ),
    *(
        Entry(
            f"S assumed to be {pipe}",
            "S can hide any of the six pipes. Work it out from the neighbours that point at it.",
            _scan_bends(_RIGHT_BENDS, pipe),
            part=2,
        )
        for pipe in EXITS
    ),
    Entry(
        "wrong crossing rule",
        "Along a row, L-7 and F-J each cross the loop once, while L-J and F-7 only touch it. "
        "Count | L J, or else | F 7.",
        *map(_scan, ["|", "|LJF7", "|-LJF7", "|LF", "|J7", "|L7", "|FJ"]),
        *map(_scan_bends, [{"LJ", "F7"}, {"L7"}, {"FJ"}]),
        part=2,
    ),
    Entry(
        "stray pipes taken as walls",
        "Pipes off the loop count as crossings, or stop the fill. Treat them as ground.",
        *(_scan(rule, strays_cross=True) for rule in _RIGHT_CROSSINGS),
        lambda field: field.scan("|LJ", strays_cross=True) & field.ground,
        lambda field: field.scan("|F7", strays_cross=True) & field.ground,
        lambda field: field.scan_bends(_RIGHT_BENDS, strays_cross=True),
        lambda field: field.scan_bends(_RIGHT_BENDS, strays_cross=True) & field.ground,
        lambda field: field.unflooded(field.ground),
        part=2,
    ),
    Entry(
        "one side of corners missed",
        "Tiles beside the loop are marked for one heading only. At a bend, look sideways both "
        "before and after the turn.",
        lambda field: field.beside_loop(arriving=True),
        lambda field: field.beside_loop(arriving=False),
        part=2,
    ),
    Entry(
        "the outside counted",
        "This counts the wrong side of the loop, or both. The inside does not reach the border.",
        lambda field: field.off_loop - field.inside,
        lambda field: field.off_loop,
        part=2,
    ),
    Entry(
        "area without Pick's correction",
        "The shoelace formula gives the area A inside the line through the tiles' centres. "
        "The enclosed tiles are A - length / 2 + 1.",
        lambda field: field.area,
        lambda field: field.area - field.length + 1,
        lambda field: 2 * field.area - field.length // 2 + 1,
        part=2,
    ),
    Entry(
        "a wrong sign in Pick's theorem",
        "With an area A, the enclosed tiles are A - length / 2 + 1. Check each sign.",
        lambda field: field.area + field.length // 2 + 1,
        lambda field: field.area + field.length // 2 - 1,
        lambda field: field.area - field.length // 2 - 1,
        part=2,
    ),
    Entry(
        "one way round assumed",
        "The method works in only one direction of travel. Take the absolute value of a shoelace "
        "area, or find out which hand is the inner one.",
        *_one_way_round(lambda field: -field.area - field.length // 2 + 1),
        *_one_way_round(lambda field: field.off_loop - field.inside),
        part=2,
    ),
    Entry(
        "shoelace not closed",
        "The sum leaves out the step from the last tile back to the first.",
        *(partial(_without_last_step, headings) for headings in WAYS_ROUND),
        part=2,
    ),
    Entry(
        "off by one",
        "Check whether S is counted once, twice or not at all, how the halving rounds, and the "
        "+ 1 in Pick's theorem.",
        lambda field: field.right - 1,
        lambda field: field.right + 1,
    ),
    Entry(
        "S joined to any neighbour",
        "The search leaves S for pipes that do not point at it. Step only into a pipe that "
        "points back.",
        lambda field: field.farthest(answered=True),
        lambda field: field.farthest(answered=False),
        part=1,
    ),
    Entry(
        "distance across the grid",
        "This is measured in rows and columns from S. Count steps along the loop.",
        lambda field: max(abs(r - field.start[0]) + abs(c - field.start[1]) for r, c in field.loop),
        part=1,
    ),
]


def explaining(text: str, part: int, answer: int) -> list[Mistake]:
    field = Field(text, part)
    replays = replays_of(MAZES, part)
    return list(dict.fromkeys(m for m, replay in replays if number_from(replay(field)) == answer))
