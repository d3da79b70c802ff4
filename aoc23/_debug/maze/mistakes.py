"""The catalogue for day 10. The likeliest mistakes come first."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations, product
from operator import attrgetter
from typing import TypeAlias

from aoc23._debug.maze.methods import STEPS, Field, Scan
from aoc23._debug.mistake import Answer, Entry, Mistake, number_from, replays_of

Replay: TypeAlias = Callable[[Field], Answer]

# The way round follows from the order in which the neighbours of S are tried.
_WAYS_ROUND = list(permutations(STEPS))

# A rule gives the same count with its bends exchanged for the other ones, as bends come in pairs.
_RIGHT_RULES = ["|LJ", "|7F"]
_SCANS = [Scan(), Scan(skips_border=True), Scan(backwards=True), Scan(by_columns=True)]
_HOW_TO_CROSS = (
    "Along a row, L-7 and F-J cross the loop once, while L-J and F-7 only touch it. "
    "Count | L J, or else | 7 F."
)


def _crossing(
    rules: list[str],
    starts: Sequence[bool | None] = (None, True, False),
    strays_cross: bool = False,
) -> list[Replay]:
    """Each rule along each scan, with S as its pipe, or always or never a crossing."""
    return [
        partial(
            Field.after_crossings,
            pipes=pipes,
            scan=scan._replace(strays_cross=strays_cross),
            start_crosses=start,
        )
        for pipes, scan, start in product(rules, _SCANS, starts)
    ]


def _only_ground(replay: Replay) -> Replay:
    return lambda field: field.ground.intersection(replay(field))  # type: ignore[arg-type]


def _without_last_step(headings: tuple[int, ...], field: Field) -> int:
    clockwise = field.goes_clockwise(headings)
    a, b = (field.loop[-1], field.start) if clockwise else (field.start, field.loop[1])
    return abs(2 * field.area - (a[1] * b[0] - b[1] * a[0])) // 2 - field.length // 2 + 1


def _by_way_round(one: Replay, other: Replay) -> list[Replay]:
    def replay(headings: tuple[int, ...], clockwise: bool, field: Field) -> Answer:
        return one(field) if field.goes_clockwise(headings) == clockwise else other(field)

    return [partial(replay, *how) for how in product(_WAYS_ROUND, [True, False])]


_INSIDE = attrgetter("inside")
_STRAYS_CROSS = _crossing(_RIGHT_RULES, [None], strays_cross=True)

MAZES: list[Entry[Field, Answer]] = [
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
        lambda field: field.walled_in,
        lambda field: field.unflooded(field.off_loop, diagonals=True),
        lambda field: field.unflooded(field.off_loop, corner_only=True),
        lambda field: field.walled_in & field.ground,
        part=2,
    ),
    Entry(
        "S not worked out",
        "S always, or never, counts as a crossing, whatever it hides. Work its pipe out from the "
        "two neighbours that point at it.",
        *_crossing(_RIGHT_RULES, [True, False]),
        part=2,
    ),
    Entry(
        "every loop tile is a crossing",
        f"Dashes cross nothing. {_HOW_TO_CROSS}",
        *_crossing(["|-", "|-LJ7F"]),
        part=2,
    ),
    Entry("every bend is a crossing, or none", _HOW_TO_CROSS, *_crossing(["|", "|LJ7F"]), part=2),
    Entry(
        "the wrong pipes are crossings",
        _HOW_TO_CROSS,
        *_crossing(["|LF", "|L7", "|FJ", "|L", "|J", "|7", "|F", "|-LJ", "|-7F", "|-LF", "|-L7"]),
        part=2,
    ),
    Entry(
        "stray pipes taken as walls",
        "Pipes off the loop count as crossings, or stop the fill. Treat them as ground.",
        *_STRAYS_CROSS,
        *map(_only_ground, _STRAYS_CROSS),
        lambda field: field.unflooded(field.ground),
        part=2,
    ),
    Entry(
        "one side of corners missed",
        "Tiles beside the loop are marked for one heading only. At a bend, look sideways both "
        "before and after the turn.",
        *_by_way_round(lambda f: f.beside_loop(0, 1), lambda f: f.beside_loop(1, 1)),
        *_by_way_round(
            lambda f: f.walled_in - f.beside_loop(0, -1),
            lambda f: f.walled_in - f.beside_loop(1, -1),
        ),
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
        "area or a winding number, or find out which hand is the inner one.",
        *_by_way_round(_INSIDE, lambda field: -field.area - field.length // 2 + 1),
        *_by_way_round(_INSIDE, lambda field: field.off_loop - field.inside),
        *_by_way_round(_INSIDE, lambda field: ()),
        part=2,
    ),
    Entry(
        "shoelace not closed",
        "The sum leaves out the step from the last tile back to the first.",
        *(partial(_without_last_step, headings) for headings in _WAYS_ROUND),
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
    found = [m for m, replay in replays_of(MAZES, part) if number_from(replay(field)) == answer]
    return list(dict.fromkeys(found))
