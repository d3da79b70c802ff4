"""Shrinks a failing maze, and then changes one thing at a time to see what the failure needs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from aoc23._chart import EXITS, Position
from aoc23._debug.maze.cases import rectangle
from aoc23._debug.maze.replay import STEPS, Field, neighbour
from aoc23._debug.maze.sketch import Frame, Sketch, Stray
from aoc23._debug.shrinking import shrink
from aoc23._debug.trial import Run, Trial
from aoc23._maze import PipeMaze
from aoc23._text import count_of

_MOST_HANGS = 2  # to sit through while shrinking
_MOST_SHOWN = 24  # rows and columns


class Bench:
    """Runs sketches in one frame."""

    def __init__(self, trial: Trial, frame: Frame) -> None:
        self._trial, self.frame = trial, frame

    def run(self, sketch: Sketch) -> Run:
        return self._trial.run(self.frame.text(sketch))

    def shrunk(self, sketch: Sketch) -> Sketch:
        """A crash stays the same crash, and a failure that needs its strays still does."""
        first, hangs = self.run(sketch), 0
        needs_strays = bool(sketch.strays) and self.run(sketch.bare).passed

        def fails(smaller: Sketch) -> bool:
            nonlocal hangs
            run = self.run(smaller)
            hangs += run.crash == "timed out"
            return run.fails_like(first) and (not needs_strays or self.run(smaller.bare).passed)

        def candidates(larger: Sketch) -> Iterator[Sketch]:
            for smaller in larger.smaller():
                if hangs >= _MOST_HANGS or self._trial.cut_short:
                    return
                yield smaller

        if sketch.strays and self.run(sketch.bare).fails_like(first):
            sketch = sketch.bare
        return shrink(sketch, candidates, fails)

    def _mends(self, changed: Sketch | None) -> bool:
        return changed is not None and self._trial.run(self.frame.text(changed), risky=True).passed

    def needs(self, sketch: Sketch) -> list[str]:
        """A sentence for each change that makes the solver pass."""
        if sketch.strays and self._mends(sketch.bare):
            return list(self._needs_of_strays(sketch))
        return list(islice(self._needs_of_loop(sketch), 1))

    def _needs_of_strays(self, sketch: Sketch) -> Iterator[str]:
        def cleared(which: Callable[[Stray], bool]) -> Sketch | None:
            return (
                sketch.keeping(lambda s: not which(s)) if any(map(which, sketch.strays)) else None
            )

        where = "off"
        if self._mends(cleared(lambda stray: sketch.encloses(stray[0]))):
            where = "inside"
        elif self._mends(cleared(lambda stray: not sketch.encloses(stray[0]))):
            where = "outside"
        if len(sketch.strays) > 1:
            yield f"It is right once the stray pipes {where} the loop are turned into ground."
            return
        yield f"It is right once the stray pipe {where} the loop is turned into ground."
        ((tile, pipe),) = sketch.strays
        turned = {p: replace(sketch, strays=((tile, p),)) for p in EXITS if p != pipe}
        turned = {p: s for p, s in turned.items() if not s.points_at((tile, p), [s.start])}
        harmless = [other for other, changed in turned.items() if self._mends(changed)]
        harmful = [pipe, *(other for other in turned if other not in harmless)]
        yield (
            f"A {' or '.join(harmful)} there does harm, but not a {' or '.join(harmless)}."
            if harmless
            else "Any pipe there does the same."
        )
        if tile in (neighbour(sketch.start, heading) for heading in STEPS):
            others = (t for t, stance in sketch.loop.items() if stance == sketch.stance)
            away = (t for t in others if abs(t[0] - tile[0]) + abs(t[1] - tile[1]) > 1)
            if self._mends(next(map(sketch.with_start, away), None)):
                yield "It is also right once S is moved away from that pipe."

    def _needs_of_loop(self, sketch: Sketch) -> Iterator[str]:
        rows, columns = sketch.box
        like_s = (tile for tile, stance in sketch.loop.items() if stance == sketch.stance)
        elsewhere = [sketch.with_start(tile) for tile in like_s if tile[0] != sketch.start[0]]
        if elsewhere and all(map(self._mends, elsewhere[:2])):
            yield (
                "It goes wrong in the row of S: it is right on the same loop once S is moved to "
                f"another {sketch.stance.pipe}, in another row."
            )
        field = Field(self.frame.text(sketch), self._trial.part)
        pocket = field.unflooded(field.off_loop) - field.inside
        fits = not self.frame.shape or 2 * max(len(rows), len(columns)) < min(self.frame.shape)
        if pocket and fits and self._mends(sketch.stretched()):
            yield (
                f"The outside reaches {count_of(len(pocket), 'tile')} here only by squeezing "
                "between pipes. It is right once the maze is stretched, so that the gaps are wide."
            )
        plain = rectangle(len(rows) - 1, len(columns) - 1)
        if len(plain.squares) == len(sketch.squares):
            if not sketch.strays:
                yield "It fails even on a plain rectangle with no stray pipes."
        elif self._mends(plain.in_stance(sketch.stance)):
            yield "It goes wrong at the bends: it is right on a plain rectangle of the same size."
        elif (
            not sketch.strays and (ring := plain.in_stance(sketch.stance)) and self.run(ring).failed
        ):
            yield "It fails even on a plain rectangle with no stray pipes."


def picture(run: Run, counted: set[Position] | None) -> list[str]:
    """The part of the input that matters, beside its loop. `counted` are the solver's own tiles."""
    maze, rows = PipeMaze(run.text), run.text.split()
    drawn = [list(line) for line in maze.draw(ascii=True).splitlines()]
    legend = [f"S hides {maze.start_pipe}", "I  enclosed" if maze.inside else ""]
    if counted is not None:
        inside = set(maze.inside)
        for mark, tiles, meaning in [
            ("?", inside - counted, "missed"),
            ("!", counted - inside, "wrongly counted"),
        ]:
            legend += [f"{mark}  {meaning}"] * bool(tiles)
            for row, column in tiles:
                drawn[row][column] = mark
    used = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "."]
    down, across = (slice(max(0, min(side) - 1), max(side) + 2) for side in zip(*used, strict=True))
    if max(maze.shape) <= _MOST_SHOWN:
        down = across = slice(0, None)
    else:
        legend.append(
            "from row {}, column {} of {} × {}".format(down.start, across.start, *maze.shape)
        )
    pairs = [
        f"{a[across]}    {''.join(b[across])}" for a, b in zip(rows[down], drawn[down], strict=True)
    ]
    if len(pairs) > _MOST_SHOWN or len(pairs[0]) > 2 * _MOST_SHOWN + 4:
        return []
    notes = [*filter(None, legend), *[""] * len(pairs)]
    return [f"{pair}    {note}".rstrip() for pair, note in zip(pairs, notes, strict=False)]
