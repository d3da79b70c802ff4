"""Day 10 inputs: clean mazes in which exactly two pipes point at S."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, product
from random import Random

from aoc23._chart import EAST, NORTH, SOUTH, WEST
from aoc23._debug.maze.shape import Frame, Sketch, Stance
from aoc23._input.reading import Reading
from aoc23._maze import PipeMaze
from aoc23._solve import generate

SIDE = 140
SIDES = {NORTH: "top", EAST: "right", SOUTH: "bottom", WEST: "left"}
PIPE_NAMES = {"|": "bar", "-": "dash"}


def _drawn(rows: str) -> Sketch:
    return Sketch.of(rows.replace(" ", "\n"))


def rectangle(rows: int, columns: int) -> Sketch:
    return Sketch(frozenset(product(range(rows), range(columns))), (0, 0))


RING, BIG_RING = rectangle(3, 3), rectangle(14, 11)
CROSS = _drawn(".S-7. FJ.L7 |...| L7.FJ .L-J.")  # has all twelve stances; the ring has eight
RING_STANCES = list(dict.fromkeys(RING.loop.values()))
STANCES = list(dict.fromkeys([*RING_STANCES, *CROSS.loop.values()]))

_SHAPES = {
    # Steps cross a row, and U-turns only touch it.
    "steps-and-U-turns": ".S-7F-7 FJ.LJ.| |.....| L7.F7FJ .L-JLJ.",
    # The outside reaches the pocket only by squeezing between two pipes.
    "a-squeeze": "S-----7 |F-7..| ||.|F7| |L7|||| L-JLJLJ",
    # So the enclosed tile is seen from one end of a step alone.
    "only-bends-around-a-tile": ".S7.. .|L-7 FJ.FJ L-7|. ..LJ.",
}
_STRAY_LOOPS = "F7.F---7. LJ-|F7|L7 .|7|LJ..| -J.L--S-J"


def tidy(reading: Reading) -> str:
    maze = PipeMaze(reading.text)
    rows = [list(row) for row in maze._chart.pipes()]
    rows[maze.start[0]][maze.start[1]] = "S"
    return "".join("".join(row) + "\n" for row in rows)


def probes(own: str | None, large: bool) -> Iterator[list[str]]:
    home = Sketch.of(own) if own else None
    frame = Frame(shape=(SIDE, SIDE), start=home.start if home else None) if large else Frame()
    pipes = {stance.pipe: stance for stance in reversed(RING_STANCES)}
    rings = [RING, rectangle(9, 13), BIG_RING]
    notched = [ring.reshaped(ring.squares - {(0, 0)}) for ring in rings]
    for stance in dict.fromkeys([*([home.stance] if home else []), *reversed(pipes.values())]):
        shapes = rings if stance in RING_STANCES else notched
        placed = (_placed(shape.orientations(), stance) for shape in shapes[: 3 - large])
        yield [frame.text(sketch) for sketch in placed if sketch]


def _placed(sketches: Iterable[Sketch], stance: Stance) -> Sketch | None:
    return next(filter(None, (sketch.in_stance(stance) for sketch in sketches)), None)


def generated(side: int, seed: int, stances: Sequence[Stance]) -> Iterator[Sketch]:
    sketch = Sketch.of(generate(10, side, seed))
    return filter(None, [sketch.in_stance(stances[seed % len(stances)])])


def without_strays(stances: Sequence[Stance]) -> Iterator[tuple[str, Sketch]]:
    turns = cycle(stances)
    for name, rows in _SHAPES.items():
        placed = (turned.in_stance(next(turns)) for turned in _drawn(rows).orientations())
        step = 1 if "bends" in name else 2
        for number, sketch in enumerate(islice(filter(None, placed), 8 // step), 1):
            yield f"{name}-{number}", sketch
    for side in (6, 8, 12):
        yield from ((f"random-{side}", s.bare) for s in generated(side, side, stances))


def with_strays(stances: Sequence[Stance]) -> Iterator[tuple[str, Sketch]]:
    random, turns = Random(10), cycle(stances)
    for name, shape in {"cross": CROSS, **{n: _drawn(rows) for n, rows in _SHAPES.items()}}.items():
        if sketch := _placed(shape.orientations(), next(turns)):
            yield f"strays-and-{name}", sketch.strewn(random)
    if sketch := _drawn(_STRAY_LOOPS).in_stance(next(turns)):
        yield "stray-loops", sketch
    for side in (7, 9, 12, 20, 40):
        yield from ((f"strays-and-random-{side}", s) for s in generated(side, side, stances))


def on_edge(sketch: Sketch, side: int) -> bool:
    (row, column), (rows, columns) = sketch.start, sketch.box
    edges = {NORTH: row == rows[0], SOUTH: row == rows[-1], WEST: column == columns[0]}
    return edges.get(side, column == columns[-1])


def named() -> Iterator[tuple[str, str]]:
    """All that `check` tries on any solver, but for the largest."""
    frame = Frame()
    for number, stance in enumerate(STANCES):
        sketch = _placed([RING, CROSS], stance) or RING
        again = "-2" * any(other.pipe == stance.pipe for other in STANCES[:number])
        yield f"S-on-{PIPE_NAMES.get(stance.pipe, stance.pipe)}{again}", frame.text(sketch)
    for name, sketch in [*without_strays(STANCES), *with_strays(STANCES)]:
        if len(sketch.box[0]) <= 20:
            yield name, frame.text(sketch)
    yield "loop-on-every-edge", Frame(touching=sum(SIDES)).text(CROSS.with_start((1, 1)))
    for side, name in SIDES.items():
        sketch = next(s for s in map(RING.with_start, RING.loop) if on_edge(s, side))
        yield f"S-on-the-{name}-edge", Frame(touching=side).text(sketch)
    yield "wide", Frame(spare=(0, 0)).text(rectangle(2, 6))
    yield "tall", Frame(spare=(0, 0)).text(rectangle(6, 2))
