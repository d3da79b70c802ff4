"""Finds the faults of a day 10 solver.

A maze that fails is changed in one way after another until it passes, and is shrunk. That change is
then made to every later maze, so each fault is found once and hides no other.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from aoc23_check.answers.trial import NOT_RUN, Run, Trial
from aoc23_check.inputs import is_large
from aoc23_check.running.outcome import Symptom
from aoc23_check.search.faults import Unexplained
from aoc23_check.search.finding import Finding, in_order, run_on_changed_own_input
from aoc23_check.search.maze import changes, faults, inputs
from aoc23_check.search.maze.changes import Change
from aoc23_check.search.maze.cutting import SMALL, smaller
from aoc23_check.search.maze.faults import Difference
from aoc23_check.search.maze.methods import SolvedMaze
from aoc23_check.search.maze.mistakes import MAZES, miscounted
from aoc23_check.search.maze.shape import LoopShape
from aoc23_check.search.mistake import Catalogue, replays_of
from aoc23_check.search.shrinking import shrink

_MOST_CHANGES = 3  # to one maze


class _Tester(NamedTuple):
    """Runs mazes with some changes made to them."""

    trial: Trial
    made: Mapping[Difference, Change]

    def making(self, change: Change) -> "_Tester":
        return self._replace(made={**self.made, change.difference: change})

    def leaving_start(self) -> "_Tester":
        moves = Difference.START_MOVED
        return self._replace(
            made={key: each for key, each in self.made.items() if key is not moves}
        )

    def changed(self, shape: LoopShape | None) -> LoopShape | None:
        # S is moved first, since other changes depend on where it is.
        for difference in sorted(self.made, key=lambda each: each is not Difference.START_MOVED):
            shape = shape and self.made[difference].make(shape)
        return shape

    def run(self, shape: LoopShape | None) -> Run:
        shape = self.changed(shape)
        return self.trial.run(shape.text) if shape else NOT_RUN

    def best_change(self, shape: LoopShape, table: Sequence[Change]) -> Change | None:
        """Returns the first that makes the solver right, or else that makes it answer at all.

        No difference is made twice: moving S again would bring back the fault that it avoids.
        """
        best = None
        quality = self.run(shape).quality
        for change in (each for each in table if each.difference not in self.made):
            run = self.making(change).run(shape)
            if run.passed:
                return change
            if run.quality > quality:
                best = change
                quality = run.quality
        return best

    def shrunk(self, shape: LoopShape, with_change: "_Tester") -> LoopShape:
        """The maze keeps failing in the same way, and the change keeps helping as much."""
        first = self.run(shape)
        quality = with_change.run(shape).quality

        def fails(other: LoopShape) -> bool:
            return self.run(other).errs_like(first) and with_change.run(other).quality == quality

        return shape if first.is_slow else shrink(shape, smaller, fails)


class _Search:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._tester = _Tester(trial, {})
        self._own_shape = LoopShape.of(trial.own_run.text) if trial.own_run else None
        self._own_failure = trial.own_failure
        self._mended: list[Finding] = []
        self._unmended: dict[Symptom | None, Finding] = {}  # no change helps these

    @property
    def findings(self) -> list[Finding]:
        return [*self._mended, *self._unmended.values()]

    def search(self) -> None:
        for shape, table in self._mazes():
            for _ in range(_MOST_CHANGES):
                if not self._look_into(shape, table):
                    break
            if any(finding.mends_own_input for finding in self.findings):
                return

    def _errs_like_own(self, run: Run) -> bool:
        return self._own_failure is not None and run.errs_like(self._own_failure)

    def _own_error_is_unexplained(self, _: object) -> bool:
        runs = (finding.run for finding in self._unmended.values())
        return self._own_failure is not None and not any(map(self._errs_like_own, runs))

    def _found_no_bug(self, _: object) -> bool:
        return all(finding.is_assumption for finding in self.findings)

    def _mazes(self) -> Iterator[tuple[LoopShape, Sequence[Change]]]:
        """Yields each maze with the changes to try if it fails."""
        trial = self._trial
        own = self._own_shape
        # With S of this kind, the solver is likeliest to get far enough to show its other faults.
        kind = (own or LoopShape.of(max(trial.runs, key=lambda run: run.quality).text)).start_kind
        for shape in takewhile(lambda _: not self._unmended, inputs.with_each_start(kind)):
            yield shape, list(changes.for_plain_mazes(own, kind))
        groups = [
            (shape for _, shape in inputs.small_mazes(kind)),
            # A small maze that errs as the user's does saves shrinking theirs.
            takewhile(self._own_error_is_unexplained, self._extra_mazes()),
            [own] if own else [],
            takewhile(
                self._found_no_bug, trial.affordable(inputs.large_mazes(own, kind), large=True)
            ),
            takewhile(self._found_no_bug, self._extra_mazes()),
        ]
        for group in groups:
            yield from ((shape, changes.FOR_ANY_MAZE) for shape in group)

    def _extra_mazes(self) -> Iterator[LoopShape]:
        return self._trial.affordable(inputs.extra_mazes(), large=False)

    def _look_into(self, shape: LoopShape, table: Sequence[Change]) -> bool:
        """Returns whether the maze failed and was helped by a change, so that more may show."""
        run = self._tester.run(shape)
        if not run.failed:
            return False
        change = self._tester.best_change(shape, table)
        if not change:
            known = self._unmended.get(run.symptom)
            if not known or (self._errs_like_own(run) and not self._errs_like_own(known.run)):
                self._unmended[run.symptom] = self._of_the_loop(
                    self._tester.changed(shape) or shape
                )
            return False
        if change is changes.START_OFF_THE_EDGE and (other := self._fails_with_start_inside(shape)):
            shape = other if self._tester.run(other).failed else shape
            change = changes.LOOP_OFF_THE_EDGE
        self._mended.append(self._of_a_change(shape, change))
        self._tester = self._tester.making(change)
        return True

    def _fails_with_start_inside(self, shape: LoopShape) -> LoopShape | None:
        """Returns the same loop with S off the edge, if the edge matters there too."""
        tester = self._tester.leaving_start()
        with_ground = tester.making(changes.LOOP_OFF_THE_EDGE)
        for other in filter(None, map(shape.with_start, inputs.START_KINDS)):
            is_inside = not other.is_on_edge(other.start)
            if is_inside and tester.run(other).failed and with_ground.run(other).passed:
                return other
        return None

    def _of_the_start(self, shape: LoopShape, finding: Finding) -> Finding:
        """Tries S on each kind of tile of this loop, to see what matters about it."""
        runs = [
            (kind.pipe, self._tester.run(shape.with_start(kind))) for kind in inputs.START_KINDS
        ]
        passed = {pipe: run for pipe, run in runs if run.passed}
        failed = {pipe: run for pipe, run in runs if run.failed}
        own_pipe = self._own_shape.start_kind.pipe if self._own_shape else None
        fault = faults.DependsOnStart(sorted(passed), sorted(failed), own_pipe)
        if not fault.on_both_lists:
            return replace(finding, fault=fault)
        # To assume S's pipe is common, but no one assumes which side of that pipe is the inside.
        pipe = fault.on_both_lists[0]
        return replace(
            finding, fault=fault, run=failed[pipe], twin=passed[pipe], is_assumption=False
        )

    def _of_a_change(self, shape: LoopShape, change: Change) -> Finding:
        with_change = self._tester.making(change)
        shape = self._tester.shrunk(shape, with_change)
        own = change.make(self._own_shape) if self._own_shape else None
        twin = with_change.run(shape)
        finding = Finding(
            faults.DependsOn(change.difference),
            self._tester.run(shape),
            twin,
            change.is_assumption,
            run_on_changed_own_input(self._trial, own.text if own else None),
        )
        is_about_start = change.difference is Difference.START_MOVED and twin.passed
        return self._of_the_start(shape, finding) if is_about_start else finding

    def _of_the_loop(self, shape: LoopShape) -> Finding:
        tester = self._tester
        shape = tester.shrunk(shape, tester)
        run = tester.run(shape)
        if len(shape.squares) > SMALL:
            return Finding(faults.NeedsLongLoop(len(shape.loop)), run)
        unexplained = Finding(Unexplained(), run, cause=_catalogue(self._trial).cause_of(run))
        for difference, other in changes.of_the_loop(shape):
            twin = tester.run(other)
            if twin.passed and is_fair_twin(unexplained, twin, self._trial):
                return Finding(faults.DependsOn(difference), run, twin)
        return unexplained


def _catalogue(trial: Trial) -> Catalogue[SolvedMaze]:
    return Catalogue(trial, replays_of(MAZES, trial.part), SolvedMaze)


def _passes_by_luck(trial: Trial, twin: Run) -> bool:
    """A solver that is right for a reason stays right when there is more ground around the loop.

    A twin of full size, or of the size of the user's maze, is left alone: the solver may need that.
    """
    if is_large(twin.text) or (trial.own_run and len(twin.text) == len(trial.own_run.text)):
        return False
    shape = LoopShape.of(twin.text)
    moved = (shape.framed(margin + more for margin in shape.margins) for more in (1, 2))
    return trial.first_failure(each.text for each in moved) is not None


def is_fair_twin(finding: Finding, twin: Run, trial: Trial) -> bool:
    """A twin misleads if it has both another loop and more strays, or if it is right by chance."""
    ours = LoopShape.of(finding.run.text)
    theirs = LoopShape.of(twin.text)
    if theirs.squares != ours.squares and len(theirs.strays) > len(ours.strays):
        return False
    errors_cancel = any(miscounted(finding.cause, twin.text))
    return not errors_cancel and not _passes_by_luck(trial, twin)


def find_faults(trial: Trial) -> list[Finding]:
    search = _Search(trial)
    search.search()
    return in_order(trial, search.findings, _catalogue(trial).cause_of, Run.errs_like)
