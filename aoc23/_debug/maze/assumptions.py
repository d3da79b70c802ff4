"""Finds what a solver takes for granted, on mazes so plain that nothing else can be at fault."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from aoc23._chart import EXITS
from aoc23._debug.day import Finding
from aoc23._debug.maze.cases import (
    CROSS,
    RING,
    RING_STANCES,
    SIDE,
    SIDES,
    STANCES,
    on_edge,
    rectangle,
)
from aoc23._debug.maze.experiments import Bench
from aoc23._debug.maze.mistakes import WAYS_ROUND, goes_clockwise
from aoc23._debug.maze.sketch import Frame, Sketch, Stance
from aoc23._debug.trial import Run, Trial


def _either(pipes: list[str]) -> str:
    return " or ".join(filter(None, [" ".join(pipes[:-1]), pipes[-1]]))


def _copes(run: Run) -> str:
    return "is right" if run.passed else "gives an answer"


class Assumptions:
    """Holds a frame and stances of S that suit the solver, and the findings about the others."""

    def __init__(self, trial: Trial, own: Sketch | None) -> None:
        self._trial, self._own = trial, own
        self.findings: list[Finding] = []
        self.frame = Frame()
        self.of_stance: Finding | None = None
        self._settle_frame()
        self.stances = self._suitable_stances()
        self.bench = Bench(trial, self.frame)

    def _on(self, shape: Sketch, stances: list[Stance], frame: Frame) -> dict[Stance, Run]:
        runs: dict[Stance, Run] = {}
        for stance in stances:
            if sketch := shape.in_stance(stance):
                risky = any(run.got is not None for run in runs.values())
                runs[stance] = self._trial.run(frame.text(sketch), risky=risky)
        return {stance: run for stance, run in runs.items() if run.output}

    @cached_property
    def _in_turn(self) -> list[Stance]:
        """Those like the user's own first."""
        own = self._own and self._own.stance
        return sorted(STANCES, key=lambda s: (s != own, not own or s.pipe != own.pipe))

    def _settle_frame(self) -> None:
        runs = self._on(RING, self._in_turn, self.frame)
        stance = max(runs, key=lambda stance: runs[stance].grade, default=None)
        if stance is None or runs[stance].passed:
            return
        own, lines = self._own, self._trial.own_run.text.split() if self._trial.own_run else []
        shape = (len(lines), len(lines[0])) if own else (SIDE, SIDE)
        frames = {
            "with more ground around it, so it looks past the tiles next to the loop": Frame(3),
            "padded with ground to {} × {}, so it assumes that size".format(*shape): Frame(
                shape=shape
            ),
        }
        if own:
            place = "at full size with S where yours is, so it assumes that place"
            frames[place] = Frame(shape=shape, start=own.start)
        tried = [stance for stance in self._in_turn if stance in runs][: 2 if own else None]
        best = None
        for words, frame in frames.items():
            for stance, run in self._on(RING, tried, frame).items():
                if run.grade > max(
                    each.grade for each in [*runs.values(), *([best] if best else [])]
                ):
                    best, self.frame = run, frame
                    finding = Finding(
                        runs[stance],
                        f"It fails on a small ring, but {_copes(run)} on the same {words}.",
                        (),
                        True,
                    )
                    self.findings = [finding]
            if best and best.passed:
                return

    def _suitable_stances(self) -> list[Stance]:
        runs = self._on(RING, self._in_turn, self.frame)
        top = max((run.grade for run in runs.values()), default=0)
        good = [stance for stance, run in runs.items() if run.grade == top]
        if not good:
            return self._in_turn
        # The ring has no inner corners. The cross has, but may show other bugs as well.
        self.has_cross = self._on(CROSS, good[:1], self.frame).get(good[0], runs[good[0]]).passed
        if self.has_cross:
            on_cross = self._on(CROSS, self._in_turn, self.frame)
            runs = on_cross | {stance: run for stance, run in runs.items() if run.failed}
            good = [stance for stance, run in runs.items() if run.passed]
        bad = {stance: run for stance, run in runs.items() if stance not in good}
        if bad:
            self.of_stance = self._about_stances(good, bad, runs[good[0]])
        pipes = {stance.pipe for stance in good} - {stance.pipe for stance in bad}
        return [s for s in self._in_turn if s in good or (s not in runs and s.pipe in pipes)]

    def _about_stances(self, good: list[Stance], bad: dict[Stance, Run], best: Run) -> Finding:
        own = self._own and self._own.stance
        stance, run = next(iter(bad.items()))
        is_own = own is not None and stance.pipe == own.pipe
        good_pipes = [pipe for pipe in EXITS if any(stance.pipe == pipe for stance in good)]
        bad_pipes = [pipe for pipe in EXITS if any(stance.pipe == pipe for stance in bad)]
        mixed = set(good_pipes) & set(bad_pipes)
        turns = (
            ({goes_clockwise(way, *s) for s in good}, {goes_clockwise(way, *s) for s in bad})
            for way in WAYS_ROUND
        )
        if not mixed:
            words = (
                f"It assumes the pipe under S. On one and the same loop it {_copes(best)} with S on "
                f"{_either(good_pipes)}, but not on {_either(bad_pipes)}. Work that pipe out from "
                "the neighbours that point at S."
            )
            return Finding(run, words, (), not is_own)
        if any(len(a) == len(b) == 1 and a != b for a, b in turns):
            words = (
                f"It depends on the direction of travel. On one and the same loop it {_copes(best)} "
                "if the first step from S leads one way round, and not if it leads the other. Take "
                "the absolute value of an area, or find out which side is the inner one."
            )
            return Finding(run, words, (), False)
        words = (
            f"It depends on where S is. On one and the same loop it {_copes(best)} with S on some "
            f"tiles, but not with S on a certain {_either(bad_pipes)}. Check that S is treated "
            "just like the pipe that it hides."
        )
        return Finding(run, words, (), stance != own)

    has_cross = False

    def _controls(self) -> Iterator[Sketch]:
        """Plain loops that it is right on, with S in each place that suits it."""
        shape = CROSS if self.has_cross else RING
        return (shape.with_start(at) for at, stance in shape.loop.items() if stance in self.stances)

    def _fails_only_in(self, frame: Frame, sketch: Sketch | None) -> Run | None:
        if sketch is None:
            return None
        run = self._trial.run(frame.text(sketch), risky=True)
        return run if run.failed and self.bench.run(sketch).passed else None

    def about_edges(self) -> Finding | None:
        """The loop touches an edge in most real inputs, but S does in none."""
        if self.frame.start or self.frame.margin > 1:
            return None
        for sides in [[side] for side in SIDES] + [list(SIDES)]:
            clear = (s for s in self._controls() if not any(on_edge(s, side) for side in sides))
            if run := self._fails_only_in(
                replace(self.frame, touching=sum(sides)), next(clear, None)
            ):
                edge = f"the {SIDES[sides[0]]} edge" if len(sides) == 1 else "every edge"
                words = (
                    f"It fails when the loop touches {edge}, and is right on the same loop with "
                    "ground all around. Check the bounds, and that all of the outside is reached."
                )
                return Finding(run, words)
        for side, name in SIDES.items():
            sketch = next((sketch for sketch in self._controls() if on_edge(sketch, side)), None)
            if run := self._fails_only_in(replace(self.frame, touching=side), sketch):
                words = (
                    f"It assumes that S is off the edge, as it is in real inputs. It fails with S on "
                    f"the {name} edge, and is right on the same maze with ground all around."
                )
                return Finding(run, words, (), True)
        return None

    def about_oblongs(self) -> Finding | None:
        stance = next((stance for stance in self.stances if stance in RING_STANCES), None)
        for shape in [rectangle(2, 6), rectangle(6, 2)] if stance and not self.frame.shape else []:
            if stance and (
                run := self._fails_only_in(
                    replace(self.frame, spare=(0, 0)), shape.in_stance(stance)
                )
            ):
                words = (
                    "It assumes a square grid. It fails on an oblong one, and is right once that is "
                    "padded with ground, so it may mix up the height and the width."
                )
                return Finding(run, words, (), True)
        return None
