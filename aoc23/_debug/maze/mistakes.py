"""The catalogue for day 10. The likeliest mistakes come first."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations, product
from typing import TypeAlias

from aoc23._debug.maze.methods import STEPS, Field, Scan
from aoc23._debug.mistake import Answer, Entry, Mistake, number_from, replays_of

Replay: TypeAlias = Callable[[Field], Answer]

# The way round follows from the order in which the neighbours of S are tried.
_WAYS_ROUND = list(permutations(STEPS))

_ROW_RULES, _COLUMN_RULES = ["|LJ", "|7F"], ["-LF", "-J7"]
_ROW_SCANS, _COLUMN_SCANS = [Scan(), Scan(backwards=True)], [Scan(by_columns=True)]


def _crossing(pipes: str, scan: Scan, start_crosses: bool | None = None) -> Replay:
    return lambda field: field.after_crossings(pipes, scan, start_crosses)


def _only_ground(replay: Replay) -> Replay:
    return lambda field: field.ground.intersection(replay(field))  # type: ignore[arg-type]


def _wrong_crossing_rules(
    straight: str, others: str, right: list[str], scans: list[Scan]
) -> Iterator[Entry[Field, Answer]]:
    """Any set of pipes with the straight one, whatever is made of S."""
    line = "row" if straight == "|" else "column"
    for size in range(len(others) + 1):
        for chosen in combinations(others, size):
            pipes = straight + "".join(chosen)
            if pipes not in right:
                yield Entry(
                    "wrong crossing rule",
                    f"That counts {' '.join(pipes)} as crossings. Along a {line}, the loop may run "
                    f"with you and leave on the side that it came from, which is no crossing. "
                    f"Count {' '.join(right[0])}, or else {' '.join(right[1])}.",
                    *(_crossing(pipes, *how) for how in product(scans, [None, True, False])),
                    part=2,
                )


def _without_last_step(headings: tuple[int, ...], field: Field) -> int:
    clockwise = field.goes_clockwise(headings)
    a, b = (field.loop[-1], field.start) if clockwise else (field.start, field.loop[1])
    return abs(2 * field.area - (a[1] * b[0] - b[1] * a[0])) // 2 - field.length // 2 + 1


def _one_way_round(wrong: Replay) -> list[Replay]:
    def replay(headings: tuple[int, ...], good: bool, field: Field) -> Answer:
        return field.right if field.goes_clockwise(headings) == good else wrong(field)

    return [partial(replay, *how) for how in product(_WAYS_ROUND, [True, False])]


_RIGHT_RULES = [*product(_ROW_RULES, _ROW_SCANS), *product(_COLUMN_RULES, _COLUMN_SCANS)]
_STRAYS_CROSS = [_crossing(pipes, scan._replace(strays_cross=True)) for pipes, scan in _RIGHT_RULES]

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
        *(_crossing(*rule, start) for rule in _RIGHT_RULES for start in (True, False)),
        part=2,
    ),
    *_wrong_crossing_rules("|", "-LJ7F", _ROW_RULES, _ROW_SCANS),
    *_wrong_crossing_rules("-", "|LJ7F", _COLUMN_RULES, _COLUMN_SCANS),
    Entry(
        "wrong pairs of bends",
        "Along a row, L-7 and F-J each cross the loop once, while L-J and F-7 only touch it.",
        *(partial(Field.after_bends, crossings=c) for c in [{"LJ", "F7"}, {"L7"}, {"FJ"}]),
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
        lambda field: field.beside_loop(0, 1),
        lambda field: field.beside_loop(1, 1),
        lambda field: field.unflooded(field.off_loop) - field.beside_loop(0, -1),
        lambda field: field.unflooded(field.off_loop) - field.beside_loop(1, -1),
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
        *_one_way_round(lambda field: -field.area - field.length // 2 + 1),
        *_one_way_round(lambda field: field.off_loop - field.inside),
        *_one_way_round(lambda field: ()),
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
