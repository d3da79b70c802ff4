"""Finds what a solver takes for granted, on mazes so plain that nothing else can be at fault."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from aoc23._chart import EXITS
from aoc23._debug.day import Finding
from aoc23._debug.maze.inputs import BIG_RING, CROSS, RING, SIDE, SIDES, STANCES, on_edge, rectangle
from aoc23._debug.maze.mistakes import WAYS_ROUND, goes_clockwise
from aoc23._debug.maze.shape import Frame, Sketch, Stance
from aoc23._debug.running.runner import PASSED, Run, Trial
from aoc23._text import either

_NEEDS_ROOM = "with more ground around it, so it looks past the tiles next to the loop"
_NEEDS_SIZE = "padded with ground to {} × {}, so it assumes that size"
_NEEDS_PLACE = "at full size with S where yours is, so it assumes that place, and maybe that size"
_BY_PIPE = (
    "It assumes the pipe under S. On the same plain loops it is right with S on {}, but not always "
    "with S on {}."
)
_BY_DIRECTION = (
    "It depends on the direction of travel. On the same plain loops it is right if the first step "
    "from S leads one way round, and wrong if it leads the other."
)
_BY_PLACE = (
    "It depends on where S is: on the same plain loop it is right with S on some tiles only."
)
_ANSWERS_BY_PLACE = "On the same plain loop, it gives an answer with S on some tiles only."
_LOOP_ON_EDGE = (
    "It fails when the loop touches {}, and is right on the same loop with ground all around. "
    "Check the bounds, and that all of the outside is reached."
)
_S_ON_EDGE = (
    "It assumes that S is off the edge, as it is in real inputs. It fails with S on the {} edge, "
    "and is right on the same maze with ground all around."
)
_OBLONG = (
    "It assumes a square grid. It fails on an oblong one, and is right once that is padded with "
    "ground, so it may mix up the height and the width."
)


def _pipes_of(stances: Iterable[Stance]) -> list[str]:
    pipes = {stance.pipe for stance in stances}
    return [pipe for pipe in EXITS if pipe in pipes]


def _is_a_way_round(good: list[Stance], bad: Iterable[Stance]) -> bool:
    return any(
        all(goes_clockwise(way, *s) == goes for s in good)
        and all(goes_clockwise(way, *s) != goes for s in bad)
        for way in WAYS_ROUND
        for goes in (True, False)
    )


class Assumptions:
    """A `frame` and `stances` of S that suit the solver, and findings about the others."""

    def __init__(self, trial: Trial, own: Sketch | None) -> None:
        self._trial, self._own = trial, own
        self._control = RING
        self.frame = Frame()
        self.stances = list(STANCES)
        if own:
            self.stances.sort(key=lambda s: (s != own.stance, s.pipe != own.stance.pipe))
        self.of_frame = self._settle_frame()
        self.of_stance = self._settle_stances()

    def _on(self, shape: Sketch, stances: list[Stance], frame: Frame) -> dict[Stance, Run]:
        runs: dict[Stance, Run] = {}
        for sketch in filter(frame.holds, filter(None, map(shape.in_stance, stances))):
            risky = any(run.got is not None for run in runs.values())
            runs[sketch.stance] = self._trial.run(frame.text(sketch), risky=risky)
        return {stance: run for stance, run in runs.items() if run.output}

    def _settle_frame(self) -> Finding | None:
        small = self._on(RING, self.stances, self.frame)
        grade = max((run.grade for run in small.values()), default=0)
        own, finding = self._own, None
        shape = own.shape if own else (SIDE, SIDE)
        frames = {_NEEDS_ROOM: Frame(margin=3), _NEEDS_SIZE.format(*shape): Frame(shape=shape)}
        if own:
            frames[_NEEDS_PLACE] = Frame(shape=shape, start=own.start)
        for words, frame in frames.items():
            tried = [] if grade == PASSED else list(small)[: 2 if own else None]
            for stance, run in self._on(RING, tried, frame).items():
                if run.grade > grade:
                    grade, self.frame = run.grade, frame
                    copes = "is right" if run.passed else "gives an answer"
                    explanation = f"It fails on a small ring, but {copes} on the same {words}."
                    finding = Finding(small[stance], explanation, is_assumption=True)
        return finding

    def _settle_stances(self) -> Finding | None:
        runs = self._on(RING, self.stances, self.frame)
        grade = max((run.grade for run in runs.values()), default=0)
        good = [stance for stance, run in runs.items() if run.grade == grade]
        # The ring has no inner corners. The cross has, but may show other bugs as well.
        if any(run.passed for run in self._on(CROSS, good[:1], self.frame).values()):
            self._control = CROSS
            failed = {stance: run for stance, run in runs.items() if run.failed}
            runs = self._on(CROSS, self.stances, self.frame) | failed
            good = [stance for stance, run in runs.items() if run.passed]
        bad = {stance: run for stance, run in runs.items() if stance not in good}
        if not good or not bad:
            return None
        # Errors can cancel out, or depend on the coordinates, so a place must be good twice over.
        elsewhere = self._on(BIG_RING, good, replace(self.frame, margin=self.frame.margin + 2))
        worse = {stance: run for stance, run in elsewhere.items() if run.grade < grade}
        if worse and len(worse) == len(elsewhere):
            return None
        good, bad = [stance for stance in good if stance not in worse], bad | worse
        run = min((bad[s] for s in self.stances if s in bad), key=lambda run: len(run.text))
        sound = [pipe for pipe in _pipes_of(good) if pipe not in _pipes_of(bad)]
        if len(runs) == len(STANCES) and _is_a_way_round(good, bad):
            self.stances = [stance for stance in self.stances if stance in good]
            return Finding(run, _BY_DIRECTION)
        suitable = (s for s in self.stances if (s.pipe in sound if sound else s in good))
        self.stances = list(suitable)
        words = _BY_PIPE.format(either(sound), either(_pipes_of(bad))) if sound else _BY_PLACE
        words = words if grade == PASSED else _ANSWERS_BY_PLACE
        if self._own and self._own.stance not in self.stances:
            words += f" Your own S hides {self._own.stance.pipe}."
        return Finding(run, words, is_assumption=True)

    @property
    def is_free_of_s(self) -> bool:
        """It was right with S in every stance, so no other bug hides what it takes S for."""
        return self._control is CROSS and not self.of_stance

    def _controls(self, shape: Sketch) -> list[Sketch]:
        """With S in each place that suits it."""
        return [shape.with_start(at) for at, stance in shape.loop.items() if stance in self.stances]

    def _fails_only_in(self, frame: Frame, sketches: Iterable[Sketch]) -> Run | None:
        """Where S matters, one wrong number might be its doing, so it takes two."""
        runs, needed = [], 2 if self.of_stance else 1
        for sketch in islice(sketches, needed):
            runs.append(self._trial.run(frame.text(sketch), risky=True))
            if not runs[-1].failed or not self._trial.run(self.frame.text(sketch)).passed:
                return None
        return runs[0] if len(runs) == needed or (runs and runs[0].crash) else None

    def about_edges(self) -> Finding | None:
        """The loop touches an edge in most real inputs, but S does in none."""
        if self.frame.start or self.frame.margin > 1:
            return None
        controls = self._controls(self._control)
        for sides in [[side] for side in SIDES] + [list(SIDES)]:
            clear = (s for s in controls if not any(on_edge(s, side) for side in sides))
            if run := self._fails_only_in(replace(self.frame, touching=sum(sides)), clear):
                edge = f"the {SIDES[sides[0]]} edge" if len(sides) == 1 else "every edge"
                return Finding(run, _LOOP_ON_EDGE.format(edge))
        for side, name in SIDES.items():
            on_it = [sketch for sketch in controls if on_edge(sketch, side)]
            if run := self._fails_only_in(replace(self.frame, touching=side), on_it):
                return Finding(run, _S_ON_EDGE.format(name), is_assumption=True)
        return None

    def about_oblongs(self) -> Finding | None:
        tight = replace(self.frame, spare=(0, 0))
        for shape in [] if self.frame.shape else [rectangle(2, 6), rectangle(6, 2)]:
            if run := self._fails_only_in(tight, self._controls(shape)):
                return Finding(run, _OBLONG, is_assumption=True)
        return None
