"""Finds the faults of a day 10 solver, on mazes that meet its assumptions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, count, takewhile

from aoc23._chart import EAST
from aoc23._debug.day import Finding, Findings
from aoc23._debug.maze.assumptions import Assumptions
from aoc23._debug.maze.changes import Bench
from aoc23._debug.maze.drawing import picture
from aoc23._debug.maze.inputs import (
    BIG_RING,
    CROSS,
    RING,
    SIDE,
    SIDES,
    STANCES,
    generated,
    with_strays,
    without_strays,
)
from aoc23._debug.maze.methods import Field
from aoc23._debug.maze.mistakes import MAZES, number_from
from aoc23._debug.maze.shape import Frame, Sketch
from aoc23._debug.mistake import fitting, replays_of
from aoc23._debug.running.runner import Run, Trial

_MOST_EXTRA = 130  # random inputs for a quick solver
_SMALL = 40  # squares


def search(trial: Trial) -> Findings:
    return Findings(_Inquiry(trial).findings())


class _Inquiry:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._field = cache(partial(Field, part=trial.part))
        self._own = own = Sketch.of(trial.own_run.text) if trial.own_run else None
        self._assumed = assumed = Assumptions(trial, own)
        self._bench = Bench(trial, assumed.frame, assumed.stances)
        self._stances = assumed.stances
        self._spoiled = trial.own_run if trial.own_run and trial.own_run.failed else None
        if own and trial.own_run and own.stance in assumed.stances:
            self._bench.seen.append(trial.own_run)
            if self._spoiled:  # a bug that shows with the user's own S is the likeliest to matter
                self._stances = [own.stance]

    def findings(self) -> list[Finding]:
        assumed, bench = self._assumed, self._bench
        of_loop = self._first_failure(self._plain_sketches())
        strewn = self._strewn_sketches(thorough=not of_loop)
        strewn = (s for s in strewn if not of_loop or bench.run(s.bare).passed)
        of_strays = self._first_failure(strewn)
        if of_strays and not of_loop and bench.run(of_strays.bare).failed:
            of_loop, of_strays = of_strays.bare, None
        # A wrong rule may give a wrong number in one frame and not in another, but hardly a crash.
        framing = [assumed.about_edges(), assumed.about_oblongs()]
        of_edges, of_oblongs = (f if f and (f.run.crash or not of_loop) else None for f in framing)
        found = {
            "stance": assumed.of_stance and self._named(assumed.of_stance, self._trial.runs),
            "loop": of_loop and self._explained(bench, of_loop),
            "strays": of_strays and self._explained(bench, of_strays),
            "edges": of_edges,
            "oblongs": of_oblongs,
            "frame": assumed.of_frame,
        }
        findings = {about: f for about, f in found.items() if isinstance(f, Finding)}
        spoilers = []
        if self._own and self._spoiled:
            own, run = self._own, self._spoiled
            abouts = [about for about, f in findings.items() if self._spoils(own, run, about, f)]
            spoilers = [findings.pop(about)._replace(is_assumption=False) for about in abouts]
            spoilers = spoilers or [self._from_own(own, run)]
        ranked = spoilers + sorted(findings.values(), key=lambda finding: finding.is_assumption)
        return [f._replace(picture=f.picture or picture(f.run.text)) for f in ranked]

    def _first_failure(self, sketches: Iterable[Sketch]) -> Sketch | None:
        """One that is not just another sign of what is known about S."""
        failures = (sketch for sketch in sketches if self._bench.run(sketch).failed)
        known = self._assumed.of_stance
        return next((s for s in failures if not (known and self._bench.may_blame_s(s))), None)

    def _plain_sketches(self) -> Iterator[Sketch]:
        yield from filter(
            None, (shape.in_stance(self._stances[0]) for shape in (RING, BIG_RING, CROSS))
        )
        yield from (sketch for _, sketch in without_strays(self._stances))

    def _strewn_sketches(self, *, thorough: bool) -> Iterator[Sketch]:
        trial = self._trial
        yield from (sketch for _, sketch in with_strays(self._stances))
        if not thorough:
            return
        for seed in trial.while_bearable(range(0 if self._spoiled else 3)):
            yield from generated(SIDE - 2, seed, self._stances)
        for seed in takewhile(lambda s: s < _MOST_EXTRA and trial.has_time_to_spare(), count()):
            yield from generated(5 + seed % 12, 100 + seed, self._stances)

    def _spoils(self, own: Sketch, run: Run, about: str, finding: Finding) -> bool:
        """Whether the user's own maze has that fault: taking its cause away changes the answer."""
        as_saved, safe = Frame(shape=own.shape), self._bench.frame
        suited = own if own.stance in self._stances else own.in_stance(self._stances[0]) or own
        if about == "loop":
            return self._trial.run(safe.text(suited.bare), risky=True).failed
        if about == "frame" or (about == "edges" and finding.is_assumption):
            return False
        changes = {"stance": (as_saved, suited), "strays": (as_saved, own.bare)}
        frame, sketch = changes.get(about, (safe, own))
        changed = self._trial.run(frame.text(sketch), risky=True)
        return bool(changed.output) and changed.got != run.got

    def _from_own(self, own: Sketch, run: Run) -> Finding:
        """Shrinks the user's own maze, in the safest frame in which it still fails."""
        tight = replace(self._bench.frame, touching=sum(SIDES), spare=(0, 0))
        benches = [self._bench, Bench(self._trial, tight, self._assumed.stances)]
        for bench in benches if run.crash != "timed out" else []:
            if bench.run(own).fails_like(run):
                return self._explained(bench, own, apart_from_s=False)
        return self._named(Finding(run, ""), self._bench.seen)

    def _explained(self, bench: Bench, sketch: Sketch, apart_from_s: bool = True) -> Finding:
        sketch = bench.shrunk(sketch, apart_from_s=apart_from_s and bool(self._assumed.of_stance))
        if not self._own and not sketch.strays:
            bench, sketch = self._whatever_s_is(sketch) or (bench, sketch)
        run, needs = bench.run(sketch), bench.needs(sketch)
        if bench is not self._bench and self._bench.run(sketch).passed:
            needs = "It is right on the same loop with ground all around it, in a square grid."
        if len(sketch.squares) > 10 * _SMALL:
            needs += f" The loop has {len(sketch.loop):,} tiles, and no shorter one was found."
        return self._named(Finding(run, needs.strip()), self._bench.seen)

    def _whatever_s_is(self, sketch: Sketch) -> tuple[Bench, Sketch] | None:
        """A failure with only loop to the right of S, so that no scan can be misled by S.

        A wrong rule can hide what a solver takes S for, and the example must owe nothing to that.
        """
        if self._trial.part == 1 or self._assumed.is_free_of_s:
            return None
        bench = Bench(self._trial, replace(self._bench.frame, touching=EAST), self._stances)
        for shape in (
            s for s in chain([sketch], self._plain_sketches()) if len(s.squares) < _SMALL
        ):
            last = shape.box[1][-1]
            clear = (
                shape.with_start((row, column))
                for (row, column), stance in shape.loop.items()
                if stance in self._stances and column < last
                if all((row, further) in shape.loop for further in range(column, last + 1))
            )
            if (placed := next(clear, None)) and self._bench.run(placed).failed:  # noqa: SIM102
                if bench.run(placed).fails_like(self._bench.run(sketch)):
                    return bench, placed
        return None

    def _named(self, finding: Finding, seen: list[Run]) -> Finding:
        """Adds the narrowest known mistake that gives every answer that was seen, if one does."""
        answered = sorted({r for r in seen if r.got is not None}, key=lambda run: len(run.text))
        fits = [
            (mistake, replay)
            for mistake, replay in replays_of(MAZES, self._trial.part)
            if all(
                number_from(replay(self._field(r.text))) == r.got for r in [finding.run, *answered]
            )
        ]
        if not fits:
            return finding
        samples = [self._field(Frame().text(sketch)) for _, sketch in with_strays(STANCES)]
        mistake, replay = min(
            fits, key=lambda f: sum(number_from(f[1](s)) != s.right for s in samples)
        )
        counted = replay(self._field(finding.run.text))
        return finding._replace(
            explanation=(finding.explanation + fitting(mistake)).strip(),
            picture=picture(finding.run.text, counted if isinstance(counted, set) else None),
        )
