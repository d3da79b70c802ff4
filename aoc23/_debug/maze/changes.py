"""Shrinks a failing maze, and then changes one thing at a time to see what the failure needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from aoc23._chart import EXITS
from aoc23._debug.maze.inputs import BIG_RING, RING, rectangle
from aoc23._debug.maze.methods import STEPS, Field, neighbour
from aoc23._debug.maze.shape import Frame, Sketch, Stance
from aoc23._debug.running.runner import Run, Trial
from aoc23._debug.shrinking import shrink
from aoc23._text import count_of, either

_SHORT_LOOP = 60  # tiles; in a longer one, its length might be what matters
_MOST_HANGS = 2  # to sit through while shrinking


class Bench:
    """Runs sketches in one frame. S is moved only to the given stances."""

    def __init__(self, trial: Trial, frame: Frame, stances: Sequence[Stance]) -> None:
        self._trial, self.frame, self._stances = trial, frame, stances
        self.seen: list[Run] = []  # with S in those stances

    def run(self, sketch: Sketch, *, risky: bool = False) -> Run:
        if not self.frame.holds(sketch):
            return self._trial.untried(self.frame.text(sketch))
        run = self._trial.run(self.frame.text(sketch), risky=risky)
        if sketch.stance in self._stances:
            self.seen.append(run)
        return run

    def _mends(self, changed: Sketch | None) -> bool:
        return changed is not None and self.run(changed, risky=True).passed

    def _with_s_in_other_rows(self, sketch: Sketch) -> list[Sketch]:
        suitable = (tile for tile, stance in sketch.loop.items() if stance in self._stances)
        places = {(t[0], sketch.loop[t]): t for t in suitable if t[0] != sketch.start[0]}
        moved = (replace(sketch, start=tile) for tile in places.values())
        fair = (s for s in moved if s == s.with_start(s.start))  # no stray may change with it
        return list(islice(fair, 4))

    def may_blame_s(self, sketch: Sketch) -> bool:
        return any(map(self._mends, self._with_s_in_other_rows(sketch)))

    def _blames_row_of_s(self, sketch: Sketch) -> bool:
        tried = self._with_s_in_other_rows(sketch)
        return bool(tried) and all(map(self._mends, tried))

    def shrunk(self, sketch: Sketch, *, apart_from_s: bool) -> Sketch:
        """A crash stays the same crash, and a failure that needs its strays still does."""
        first, hangs = self.run(sketch), 0
        needs_strays = bool(sketch.strays) and self.run(sketch.bare).passed

        def fails(smaller: Sketch) -> bool:
            nonlocal hangs
            run = self.run(smaller)
            hangs += run.crash == "timed out"
            return (
                run.fails_like(first)
                and (not needs_strays or self.run(smaller.bare).passed)
                and not (apart_from_s and self.may_blame_s(smaller))
            )

        def candidates(larger: Sketch) -> Iterator[Sketch]:
            for smaller in larger.smaller():
                if hangs >= _MOST_HANGS or self._trial.cut_short:
                    return
                yield smaller

        if sketch.strays and self.run(sketch.bare).fails_like(first):
            sketch = sketch.bare
        sketch = shrink(sketch, candidates, fails)
        plain = self._rectangle_like(sketch)
        return plain if plain and not sketch.strays and not hangs and fails(plain) else sketch

    def _rectangle_like(self, sketch: Sketch) -> Sketch | None:
        plain = rectangle(len(sketch.box[0]) - 1, len(sketch.box[1]) - 1)
        alike = (stance for stance in self._stances if stance.pipe == sketch.stance.pipe)
        return next(filter(None, map(plain.in_stance, [sketch.stance, *alike])), None)

    def needs(self, sketch: Sketch) -> str:
        """What the failure needs, in words, or nothing if no experiment tells."""
        if sketch.strays and self._mends(sketch.bare):
            return " ".join(self._needs_of_strays(sketch))
        return next(self._needs_of_loop(sketch), "")

    def _needs_of_strays(self, sketch: Sketch) -> Iterator[str]:
        inner = sketch.keeping(lambda stray: sketch.encloses(stray[0]))
        outer = sketch.keeping(lambda stray: stray not in inner.strays)
        where = "inside" if self._mends(outer) else "outside" if self._mends(inner) else "off"
        which = "pipes {} the loop are" if sketch.strays[1:] else "pipe {} the loop is"
        yield f"Stray pipes mislead it: it is right once the {which.format(where)} made ground."
        if sketch.strays[1:]:
            return
        ((tile, _),) = sketch.strays
        fair = [pipe for pipe in EXITS if not sketch.points_at((tile, pipe), [sketch.start])]
        harmless = [p for p in fair if self._mends(replace(sketch, strays=((tile, p),)))]
        harmful = [pipe for pipe in fair if pipe not in harmless]
        pointing = [pipe for pipe in fair if sketch.points_at((tile, pipe), sketch.loop)]
        if not harmless:
            yield "Any other pipe there does the same."
        elif harmful == pointing and self._trial.part == 1:  # in part 2 they may be just crossings
            yield f"Only those that point at the loop ({either(harmful)}) do harm there."
        else:
            yield f"There, {either(harmful)} does harm, but not {either(harmless)}."
        is_beside_s = tile in (neighbour(sketch.start, heading) for heading in STEPS)
        if is_beside_s and self._blames_row_of_s(sketch):
            yield "It is also right once S is moved away from that pipe."

    def _needs_of_loop(self, sketch: Sketch) -> Iterator[str]:
        """The narrowest claims come first."""
        if self._blames_row_of_s(sketch):
            yield "It goes wrong around S: it is right on the same maze with S in other rows."
        plain = self._rectangle_like(sketch)
        if plain and len(plain.squares) == len(sketch.squares) and not sketch.strays:
            is_size = self._mends(RING.in_stance(plain.stance)) and len(plain.loop) > len(RING.loop)
            yield (
                "It is right on a small plain rectangle, but not on this larger one."
                if is_size
                else "It fails even on a plain rectangle with no stray pipes."
            )
        field = Field(self.frame.text(sketch), self._trial.part)
        pocket = field.unflooded(field.off_loop) - field.inside
        if pocket and len(sketch.loop) < _SHORT_LOOP and self._mends(sketch.stretched()):
            yield (
                f"The outside reaches {count_of(len(pocket), 'tile')} here only by squeezing "
                "between pipes. It is right once the maze is stretched, so that the gaps are wide."
            )
        if not plain or len(sketch.loop) >= _SHORT_LOOP or not self._mends(plain):
            return
        # Larger and further in, in case it is the coordinates that matter.
        roomy = Bench(self._trial, replace(self.frame, margin=self.frame.margin + 2), self._stances)
        if roomy._mends(BIG_RING.in_stance(plain.stance)):
            yield "The failure needs these bends: it is right on plain rectangles."
