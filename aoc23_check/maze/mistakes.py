"""The catalogue for day 10. The likeliest mistakes come first."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import permutations, product
from operator import attrgetter
from typing import TypeAlias

from aoc23 import PipeMaze
from aoc23_check.inputs import Position
from aoc23_check.maze.methods import STEPS, Scan, SolvedMaze
from aoc23_check.mistake import (
    NEAR_MISS,
    Answer,
    Entry,
    LikelyCause,
    Mistake,
    number_from,
    replays_of,
)

Replay: TypeAlias = Callable[[SolvedMaze], Answer]

# The way round follows from the order in which the neighbours of S are tried.
_WAYS_ROUND = list(permutations(STEPS))

# A rule gives the same count with its bends exchanged for the other ones, as bends come in pairs.
_RIGHT_RULES = ["|LJ", "|7F"]
_SCANS = [Scan(), Scan(skips_border=True), Scan(backwards=True), Scan(by_columns=True)]
_HOW_TO_CROSS = (
    "If you count crossings along a row, replace S by its pipe, and count only | L and J: a step "
    "such as L-7 crosses the row once, while a U-turn such as L-J only touches it."
)
_PICK = "the number of enclosed tiles is area - length / 2 + 1"


def _crossing(
    rules: list[str],
    starts: Sequence[bool | None] = (None, True, False),
    strays_cross: bool = False,
) -> list[Replay]:
    """Makes each rule along each scan. S is its own pipe, or is always or never a crossing."""
    return [
        partial(
            SolvedMaze.after_crossings,
            pipes=pipes,
            scan=scan._replace(strays_cross=strays_cross),
            start_crosses=start,
        )
        for pipes, scan, start in product(rules, _SCANS, starts)
    ]


def _only_ground(replay: Replay) -> Replay:
    return lambda maze: maze.ground.intersection(replay(maze))  # type: ignore[arg-type]


def _without_last_step(headings: tuple[int, ...], maze: SolvedMaze) -> int:
    clockwise = maze.goes_clockwise(headings)
    a, b = (maze.loop[-1], maze.start) if clockwise else (maze.start, maze.loop[1])
    return abs(2 * maze.area - (a[1] * b[0] - b[1] * a[0])) // 2 - maze.length // 2 + 1


def _without_start(maze: SolvedMaze) -> int:
    """The polygon cuts the corner at S, while the loop's length still counts S."""
    corners = maze.loop[1:]
    steps = zip(corners, [*corners[1:], corners[0]], strict=True)
    doubled_area = abs(sum(a[1] * b[0] - b[1] * a[0] for a, b in steps))
    return (doubled_area - maze.length) // 2 + 1


def _with_start_inside(pipes: str, maze: SolvedMaze) -> Answer:
    return maze.inside | {maze.start} if maze.start_follows_a_crossing(pipes) else maze.inside


def _by_way_round(one: Replay, other: Replay) -> list[Replay]:
    # A maze has only these two results, however many ways there are to pick one.
    one, other = lru_cache(maxsize=1)(one), lru_cache(maxsize=1)(other)

    def replay(headings: tuple[int, ...], clockwise: bool, maze: SolvedMaze) -> Answer:
        return one(maze) if maze.goes_clockwise(headings) == clockwise else other(maze)

    return [partial(replay, *how) for how in product(_WAYS_ROUND, [True, False])]


_INSIDE = attrgetter("inside")
_STRAYS_CROSS = _crossing(_RIGHT_RULES, [None], strays_cross=True)

MAZES: list[Entry[SolvedMaze, Answer]] = [
    Entry(
        "the other part's answer",
        "gives the answer to the other part",
        "If it solves both parts, check which result it gives.",
        lambda maze: maze.other_part,
    ),
    Entry(
        "the whole loop",
        "gives the length of the whole loop",
        "If you count the steps all the way round, halve that count.",
        lambda maze: maze.length,
        part=1,
    ),
    Entry(
        "the whole loop, off by one",
        "gives one more or one less than the length of the loop",
        "If you count the steps all the way round, count S once, and then halve the count.",
        lambda maze: maze.length - 1,
        lambda maze: maze.length + 1,
        part=1,
    ),
    Entry(
        "stray pipes not counted",
        "counts only those enclosed tiles that are ground (.)",
        "If you test for ground, count every enclosed tile that is not part of the loop instead.",
        lambda maze: maze.inside & maze.ground,
        part=2,
    ),
    Entry(
        "no squeezing",
        "counts tiles as enclosed that the outside reaches only by squeezing between two pipes",
        "If you use a flood fill, run it on a grid of twice the size, which has gaps between "
        "such pipes.",
        lambda maze: maze.walled_in,
        lambda maze: maze.unflooded(maze.off_loop, diagonals=True),
        lambda maze: maze.unflooded(maze.off_loop, corner_only=True),
        part=2,
    ),
    Entry(
        "no squeezing, and stray pipes not counted",
        "counts only ground (.), and also counts ground that the outside reaches by squeezing "
        "between two pipes",
        "If you use a flood fill, run it on a grid of twice the size, and count every enclosed "
        "tile that is not part of the loop.",
        lambda maze: maze.walled_in & maze.ground,
        part=2,
    ),
    Entry(
        "ground not counted",
        "counts the enclosed pipes, but not the enclosed ground (.)",
        "If you skip ground, count every enclosed tile that is not part of the loop instead.",
        lambda maze: maze.inside - maze.ground,
        part=2,
    ),
    Entry(
        "S not worked out",
        "always treats S in the same way, whichever pipe it stands for",
        "If you count crossings of the loop, first replace S by the pipe that joins its two "
        "neighbours.",
        *_crossing(_RIGHT_RULES, [True, False]),
        part=2,
    ),
    Entry(
        "every loop tile is a crossing",
        "counts every tile of the loop as a crossing, even a horizontal pipe (-)",
        _HOW_TO_CROSS,
        *_crossing(["|-", "|-LJ7F"]),
        part=2,
    ),
    Entry(
        "every bend is a crossing, or none",
        "treats all four bends alike when it decides what is inside",
        _HOW_TO_CROSS,
        *_crossing(["|", "|LJ7F"]),
        part=2,
    ),
    Entry(
        "the wrong pipes are crossings",
        "takes the wrong pipes for crossings of the loop",
        _HOW_TO_CROSS,
        *_crossing(["|LF", "|L7", "|FJ", "|L", "|J", "|7", "|F", "|-LJ", "|-7F", "|-LF", "|-L7"]),
        part=2,
    ),
    Entry(
        "stray pipes taken as walls",
        "treats pipes that are not part of the loop as walls",
        "If you count crossings or use a flood fill, first replace those pipes by ground.",
        *_STRAYS_CROSS,
        *map(_only_ground, _STRAYS_CROSS),
        lambda maze: maze.unflooded(maze.ground),
        part=2,
    ),
    Entry(
        "one side of corners missed",
        "miscounts tiles that touch the loop only at bends",
        "If you mark the tiles on one side as you walk, look sideways both before and after "
        "each turn.",
        *_by_way_round(lambda f: f.beside_loop(0, 1), lambda f: f.beside_loop(1, 1)),
        *_by_way_round(
            lambda f: f.walled_in - f.beside_loop(0, -1),
            lambda f: f.walled_in - f.beside_loop(1, -1),
        ),
        part=2,
    ),
    Entry(
        "the outside counted",
        "counts the tiles outside the loop",
        "If you pick one side of the loop, pick the one that does not reach the border.",
        lambda maze: maze.off_loop - maze.inside,
        lambda maze: maze.off_loop,
        part=2,
    ),
    Entry(
        "area without Pick's correction",
        "gives an area that runs through the middle of the loop's own tiles",
        f"If you use the shoelace formula, apply Pick's theorem: {_PICK}.",
        lambda maze: maze.area,
        lambda maze: maze.area - maze.length + 1,
        lambda maze: 2 * maze.area - maze.length // 2 + 1,
        part=2,
    ),
    Entry(
        "a wrong sign in Pick's theorem",
        "gives what Pick's theorem does with a wrong sign",
        f"If you use that theorem, check each sign: {_PICK}.",
        lambda maze: maze.area + maze.length // 2 + 1,
        lambda maze: maze.area + maze.length // 2 - 1,
        lambda maze: maze.area - maze.length // 2 - 1,
        part=2,
    ),
    Entry(
        "one way round assumed",
        "is right only when it goes one way round the loop, and not the other",
        "If it depends on the direction of travel, such as by a sign or by a left and a right"
        " side, make it work both clockwise and anticlockwise.",
        *_by_way_round(_INSIDE, lambda maze: -maze.area - maze.length // 2 + 1),
        *_by_way_round(_INSIDE, lambda maze: maze.off_loop - maze.inside),
        part=2,
    ),
    Entry(
        "shoelace not closed",
        "gives the area of a loop that lacks its last step",
        "If you use the shoelace formula, include the step from the last tile back to the first.",
        *(partial(_without_last_step, headings) for headings in _WAYS_ROUND),
        part=2,
    ),
    Entry(
        "off by one",
        "is off by one",
        "If you count steps, check that S counts once, and how the halving rounds. If you use"
        " Pick's theorem, check its + 1.",
        lambda maze: maze.right - 1,
        lambda maze: maze.right + 1,
    ),
    Entry(
        "S counted as inside",
        "counts S itself as an enclosed tile",
        "If you keep a set of the loop's tiles, make sure that S is in it.",
        *(partial(_with_start_inside, pipes) for pipes in _RIGHT_RULES),
        part=2,
    ),
    Entry(
        "S left out of the polygon",
        "gives the area of a loop that cuts the corner at S",
        "If you collect the loop's corners, include S among them.",
        _without_start,
        part=2,
    ),
    Entry(
        "S joined to any neighbour",
        "leaves S for pipes that do not point at S",
        "If you search from S, step only into a pipe that points back.",
        lambda maze: maze.farthest(answered=True),
        lambda maze: maze.farthest(answered=False),
        part=1,
    ),
    Entry(
        "distance across the grid",
        "measures the distance from S in rows and columns",
        "If you subtract positions, count the steps along the loop instead.",
        lambda maze: max(abs(r - maze.start[0]) + abs(c - maze.start[1]) for r, c in maze.loop),
        part=1,
    ),
]


def miscounted(cause: LikelyCause | None, text: str) -> tuple[set[Position], set[Position]]:
    """Returns the tiles of this maze that the cause misses, and those that it counts by mistake."""
    counted = cause.replay(text) if cause else 0
    if isinstance(counted, int):
        return set(), set()
    inside: set[Position] = set(PipeMaze(text).inside)
    return inside.difference(counted), set(counted) - inside


def may_be_chance(maze: SolvedMaze, part: int, answer: int) -> bool:
    """All manner of faults give 0, or a near miss."""
    return answer == 0 or (part == 2 and abs(answer - maze.right) <= NEAR_MISS)


def explaining(text: str, part: int, answer: int) -> list[Mistake]:
    maze = SolvedMaze(text, part)
    if may_be_chance(maze, part, answer):
        return []
    replays = replays_of(MAZES, part)
    found = [mistake for mistake, replay in replays if number_from(replay(maze)) == answer]
    return list(dict.fromkeys(found))
