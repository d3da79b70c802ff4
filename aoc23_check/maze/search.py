"""Finds one fault of a day 10 solver. Rich mazes show that there is one, and small ones which.

A maze that fails is changed in one way after another until it passes. If that shows a fault which
does not matter, the change is made to every later maze, so that this fault hides no other.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeAlias

from aoc23_check.finding import Finding
from aoc23_check.inputs import is_large
from aoc23_check.maze import changes, inputs
from aoc23_check.maze.changed import Changed
from aoc23_check.maze.changes import Change
from aoc23_check.maze.findings import of_a_failure
from aoc23_check.maze.methods import SolvedMaze
from aoc23_check.maze.mistakes import MAZES
from aoc23_check.maze.shape import LoopShape, StartKind
from aoc23_check.mistake import Catalogue, replays_of
from aoc23_check.reading.run import Run
from aoc23_check.trial import Trial

# Each maze comes with the changes to try if it fails. Those of S and of the size are only for
# plain mazes: on others they may mend a failure by chance, and so lay the blame wrongly.
_Mazes: TypeAlias = Iterable[tuple[LoopShape, Sequence[Change]]]


def _likeliest_kind(trial: Trial) -> StartKind:
    """With S of this kind, the solver is likeliest to get far enough to show its other faults."""
    return LoopShape.of(max(trial.runs, key=lambda run: run.quality).text).start_kind


def _rich_mazes(trial: Trial) -> Iterator[str]:
    yield from inputs.rich_mazes()
    yield from trial.affordable(inputs.large_mazes(trial.own.text))


def _smallest_first(changed: Changed) -> _Mazes:
    kind = _likeliest_kind(changed.trial)
    kinds = [kind, *inputs.STRAIGHT_KINDS, *inputs.START_KINDS]
    for_plain_mazes = [*map(changes.start_moved, kinds), *changes.of_the_size(changed.own)]
    for shape in inputs.plain_mazes([kind, *inputs.START_KINDS]):
        yield shape, for_plain_mazes
    small = inputs.small_mazes(kind).values()
    for shape in chain(small, map(LoopShape.of, _rich_mazes(changed.trial))):
        yield shape, changes.FOR_ANY_MAZE


def _any_fault(changed: Changed, failure: Run) -> Finding | None:
    """Without the user's input, an assumption is told only if no bug is found behind it."""
    trial = changed.trial
    mazes = _smallest_first(changed)
    if is_large(failure.text) and all(run.passed for run in trial.runs if run is not failure):
        mazes = [(LoopShape.of(failure.text), changes.FOR_ANY_MAZE)]
    assumption = None
    for shape, table in mazes:
        while changed.run(shape).failed:
            change = changed.best_change(shape, table)
            finding = of_a_failure(changed, shape, change)
            if changed.own or not (change and finding.is_assumption):
                return finding
            assumption = assumption or finding
            changed = changed.making(change)
    return assumption


class _SearchFromOwn:
    """Looks for a small maze that fails for the same reason as the user's."""

    def __init__(self, changed: Changed, own: LoopShape) -> None:
        self._unchanged = changed
        self._own = own
        self._failure = changed.trial.own
        kinds = [own.start_kind, _likeliest_kind(changed.trial), *inputs.STRAIGHT_KINDS]
        self._moves = list(map(changes.start_moved, kinds))

    def finding(self) -> Finding | None:
        cure = next(filter(self._is_a_cure, [*changes.FOR_ANY_MAZE, *self._moves]), None)
        if cure and (finding := self._on_a_small_maze(cure)):
            return replace(finding, mends_own_input=True)
        return self._on_a_small_maze(None)

    def _is_a_cure(self, change: Change) -> bool:
        """To mend the user's maze and no other is luck."""
        if not self._on_own(change).passed:
            return False
        other = self._unchanged.making(change).run(inputs.larger_mazes(self._own)[0])
        return other.passed or not other.number  # it may need a grid of full size

    def _on_own(self, change: Change) -> Run:
        return self._unchanged.making(change).run(self._own)

    def _on_a_small_maze(self, cure: Change | None) -> Finding | None:
        """Without a cure, the user's own maze is the last resort, and is cut down."""
        changed = self._unchanged
        for shape, table in self._mazes(cure):
            while (run := changed.run(shape)).failed:
                change = changed.best_change(shape, table)
                if self._has_the_same_reason(run, change, cure):
                    return of_a_failure(changed, shape, change)
                if not change or change is cure:
                    break
                changed = changed.making(change)
        for each in () if cure else (changed, self._unchanged):
            if each.run(self._own).errs_like(self._failure):
                return of_a_failure(each, self._own, None)
        return None

    def _has_the_same_reason(self, run: Run, change: Change | None, cure: Change | None) -> bool:
        """Short of a cure, a change matters if it takes away most of the user's error."""
        if cure:
            return change is cure and run.fails_like(self._failure)
        if not run.errs_like(self._failure):
            return False
        # An error of 0 is luck, or else this change would be the cure.
        return not change or 0 < self._on_own(change).error < self._failure.error / 2

    def _mazes(self, cure: Change | None) -> _Mazes:
        def after_the_cure(table: Sequence[Change]) -> list[Change]:
            others = [each for each in table if not cure or each.difference != cure.difference]
            return [cure, *others] if cure else others

        for_plain_mazes = after_the_cure([*self._moves, *changes.of_the_size(self._own)])
        for shape in inputs.plain_mazes([self._own.start_kind]):
            yield shape, for_plain_mazes
        for shape in self._likeliest_first(cure):
            yield shape, after_the_cure([*changes.FOR_ANY_MAZE, self._moves[0]])

    def _likeliest_first(self, cure: Change | None) -> Iterator[LoopShape]:
        """Leaves out the mazes to which the cure makes no difference."""
        kind = self._own.start_kind
        mazes = [*inputs.small_mazes(kind).values(), *inputs.random_mazes(kind)]
        if error := self._unchanged.catalogue.predicted_error(self._failure):
            mazes.sort(key=lambda shape: error(shape.text) * error(self._failure.text) <= 0)
        for shape in mazes:
            if not cure or (cure.make(shape) or shape).text != shape.text:
                yield shape


def find_fault(trial: Trial) -> Finding | None:
    failure = trial.first_failure(chain([run.text for run in trial.runs], _rich_mazes(trial)))
    if not failure:
        return None
    own = LoopShape.of(trial.own.text) if trial.own_input else None
    changed = Changed(trial, Catalogue(trial, replays_of(MAZES, trial.part), SolvedMaze), own, {})
    if own and trial.own.failed:
        return _SearchFromOwn(changed, own).finding()
    return _any_fault(changed, failure)
