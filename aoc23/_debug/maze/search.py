"""Finds the faults of a day 10 solver, on mazes that meet its assumptions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, count, takewhile

from aoc23._chart import EAST, NORTH, SOUTH, WEST
from aoc23._debug.day import Finding, Findings
from aoc23._debug.maze.assumptions import Assumptions
from aoc23._debug.maze.cases import CROSS, RING, SIDE, generated, with_strays, without_strays
from aoc23._debug.maze.experiments import Bench, picture
from aoc23._debug.maze.mistakes import MAZES, Replay, number_from
from aoc23._debug.maze.replay import Field
from aoc23._debug.maze.sketch import Frame, Sketch
from aoc23._debug.mistake import Mistake, fitting, replays_of
from aoc23._debug.trial import Run, Trial

_MOST_EXTRA = 130  # random inputs for a quick solver
_NO_EVIDENCE = "No change that was tried mends it, and no known mistake fits."


def search(trial: Trial) -> Findings:
    return Findings(_Inquiry(trial).findings())


class _Inquiry:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._own_run = trial, trial.own_run
        self._own = Sketch.of(trial.own_run.text) if trial.own_run else None
        self._own_fails = bool(trial.own_run and trial.own_run.failed)
        self._field = cache(partial(Field, part=trial.part))
        self._assumed = Assumptions(trial, self._own)
        self._bench, self._stances = self._assumed.bench, self._assumed.stances
        # A bug that shows with the user's own S is the likeliest to be the one that matters.
        self._own_suits = bool(self._own and self._own.stance in self._stances)
        if self._own and self._own_suits and self._own_fails:
            self._stances = [self._own.stance]
        self._evidence: list[Run] = [trial.own_run] if trial.own_run and self._own_suits else []

    def findings(self) -> list[Finding]:
        of_loop = self._first_failure(self._plain_sketches())
        strewn = (s for s in self._strewn_sketches() if not of_loop or self._run(s.bare).passed)
        of_strays = self._first_failure(strewn)
        at_edge, of_oblong = self._assumed.about_edges(), self._assumed.about_oblongs()

        # Each with whether it spoils the user's own answer.
        found: list[tuple[Finding | None, bool]] = [
            (self._assumed.of_stance, bool(self._own) and not self._own_suits)
        ]
        for sketch in filter(None, [of_loop, of_strays]):
            spoils = self._own_fails and self._spoils_own(by_strays=sketch is of_strays)
            found.append((self._explained(self._bench, sketch), spoils))
        framing_matters = self._own_fails and (at_edge or of_oblong) and self._framing_matters()
        found += [(at_edge, bool(framing_matters and at_edge and not at_edge.is_assumption))]
        found += [(each, False) for each in [of_oblong, *self._assumed.findings]]
        if self._own_fails and not any(finding and spoils for finding, spoils in found):
            found.insert(0, (self._from_own(), True))
        ranked = sorted(
            ((f, self._own_fails and spoils) for f, spoils in found if f),
            key=lambda pair: (not pair[1], pair[0].is_assumption),
        )
        return [
            finding._replace(
                picture=finding.picture or picture(finding.run, None),
                is_assumption=finding.is_assumption and not spoils,
            )
            for finding, spoils in ranked
        ]

    def _run(self, sketch: Sketch) -> Run:
        self._evidence.append(run := self._bench.run(sketch))
        return run

    def _first_failure(self, sketches: Iterable[Sketch]) -> Sketch | None:
        return next((sketch for sketch in sketches if self._run(sketch).failed), None)

    def _plain_sketches(self) -> Iterator[Sketch]:
        yield from filter(None, (shape.in_stance(self._stances[0]) for shape in (RING, CROSS)))
        yield from (sketch for _, sketch in without_strays(self._stances))

    def _strewn_sketches(self) -> Iterator[Sketch]:
        trial = self._trial
        yield from (sketch for _, sketch in with_strays(self._stances))
        if not self._own_fails:
            for seed in trial.while_bearable(range(3)):
                yield from generated(SIDE - 2, seed, self._stances)
        for seed in takewhile(lambda s: s < _MOST_EXTRA and trial.has_time_to_spare(), count()):
            yield from generated(5 + seed % 12, 100 + seed, self._stances)

    def _as_saved(self) -> Frame:
        rows = self._own_run.text.split() if self._own_run else [""]
        return Frame(shape=(len(rows), len(rows[0])), start=self._own and self._own.start)

    def _spoils_own(self, *, by_strays: bool) -> bool:
        if not self._own or not self._own_run:
            return False
        frame = self._as_saved() if by_strays or self._bench.frame.shape else self._bench.frame
        bare = self._trial.run(frame.text(self._own.bare), risky=True)
        if by_strays:
            return bool(bare.output) and bare.got != self._own_run.got
        return bare.failed

    def _framing_matters(self) -> bool:
        if not self._own or not self._own_run:
            return False
        return (
            self._trial.run(self._bench.frame.text(self._own), risky=True).grade
            > self._own_run.grade
        )

    def _from_own(self) -> Finding | None:
        """Shrinks the user's own maze, in the safest frame in which it still fails."""
        own, own_run, frame = self._own, self._own_run, self._bench.frame
        if not own or not own_run:
            return None
        frames = [frame, replace(frame, touching=NORTH | EAST | SOUTH | WEST, spare=(0, 0))]
        for bench in (Bench(self._trial, each) for each in frames if own_run.crash != "timed out"):
            if bench.run(own).fails_like(own_run):
                return self._explained(bench, own)
        return Finding(own_run, _NO_EVIDENCE)

    def _explained(self, bench: Bench, sketch: Sketch) -> Finding:
        sketch = bench.shrunk(sketch)
        if not self._own and not sketch.strays:
            bench, sketch = self._whatever_s_is(sketch) or (bench, sketch)
        run, needs = bench.run(sketch), bench.needs(sketch)
        if bench is not self._bench and self._bench.run(sketch).passed:
            needs = ["It is right on the same loop with ground all around it, in a square grid."]
        if run.is_large and len(sketch.loop) > 200:
            needs.append(f"The loop has {len(sketch.loop):,} tiles, and no cut keeps the failure.")
        mistake, replay = self._fitting_mistake(run) or (None, None)
        counted = replay(self._field(run.text)) if replay else None
        words = (" ".join(needs) + fitting(mistake)).strip() or _NO_EVIDENCE
        return Finding(run, words, picture(run, counted if isinstance(counted, set) else None))

    def _whatever_s_is(self, sketch: Sketch) -> tuple[Bench, Sketch] | None:
        """A failure with only loop to the right of S, so that no scan can be misled by S.

        A wrong rule can hide what a solver takes S for, and the example must not owe anything to that.
        """
        if self._trial.part == 1 or not (self._assumed.of_stance or self._run(RING).failed):
            return None
        bench, first = (
            Bench(self._trial, replace(self._bench.frame, touching=EAST)),
            self._bench.run(sketch),
        )
        for shape in chain([sketch], self._plain_sketches()):
            last = shape.box[1][-1]
            for (row, column), stance in shape.loop.items():
                clear = column < last and all(
                    (row, c) in shape.loop for c in range(column, last + 1)
                )
                placed = shape.with_start((row, column))
                if clear and stance in self._stances and len(shape.squares) < 40:
                    if bench.run(placed).fails_like(first) and self._bench.run(placed).failed:
                        return bench, placed
                    break
        return None

    def _fitting_mistake(self, failure: Run) -> tuple[Mistake, Replay] | None:
        """The narrowest of those that give every answer that it gave under its assumptions."""
        suited = (run for run in self._trial.runs if self._suits(run))
        seen = [failure, *sorted({*self._evidence, *suited}, key=lambda run: len(run.text))]
        if failure.got is None:
            return None
        fits = [
            (mistake, replay)
            for mistake, replay in replays_of(MAZES, self._trial.part)
            if all(
                number_from(replay(self._field(r.text))) == r.got for r in seen if r.got is not None
            )
        ]
        samples = [self._field(Frame().text(s)) for _, s in with_strays(self._assumed.stances)]
        return min(
            fits,
            key=lambda fit: sum(number_from(fit[1](f)) != f.right for f in samples),
            default=None,
        )

    def _suits(self, run: Run) -> bool:
        """It is a small maze with ground all around, and with S as the solver likes it."""
        if run.is_large or self._bench.frame != Frame():
            return False
        sketch = Sketch.of(run.text)
        return sketch.stance in self._stances and run.text == Frame().text(sketch)
