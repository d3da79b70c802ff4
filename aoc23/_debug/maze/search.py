"""Finds the faults of a day 10 solver.

A maze that fails is changed in one way after another until it passes, and is shrunk. That change is
then made to every later maze, so each fault is found once and hides no other.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from aoc23._debug.finding import Finding, by_own_error
from aoc23._debug.maze import changes, inputs
from aoc23._debug.maze.changes import START_MOVED, Change
from aoc23._debug.maze.cutting import SMALL, smaller
from aoc23._debug.maze.methods import Field
from aoc23._debug.maze.mistakes import MAZES
from aoc23._debug.maze.shape import LoopShape
from aoc23._debug.mistake import replays_of, with_likest_mistakes
from aoc23._debug.running.trial import NOT_RUN, Run, Trial
from aoc23._debug.shrinking import shrink
from aoc23._text import either

_MOST_CHANGES = 3  # to one maze
# Failures that no change mends are one finding, or two if some are unlike that on the user's input.
_LIKE_OWN, _OTHER = "like their own", "other"


class _Tester(NamedTuple):
    """Runs mazes with some changes made to them."""

    trial: Trial
    own: LoopShape | None
    made: Mapping[str, Change]  # by their words

    def making(self, change: Change) -> "_Tester":
        return self._replace(made={**self.made, change.words: change})

    def changed(self, shape: LoopShape | None) -> LoopShape | None:
        # Other changes depend on where S is.
        for change in sorted(self.made.values(), key=lambda change: change.words != START_MOVED):
            shape = shape and change.make(shape)
        return shape

    def run(self, shape: LoopShape | None) -> Run:
        shape = self.changed(shape)
        return self.trial.run(shape.text) if shape else NOT_RUN

    def best_change(self, shape: LoopShape, table: Sequence[Change]) -> Change | None:
        """The first that makes it right, or else that makes it answer at all."""
        best, grade = None, self.run(shape).grade
        for change in table:
            run = self.making(change).run(shape)
            if run.passed:
                return change
            if run.grade > grade:
                best, grade = change, run.grade
        return best

    def shrunk(self, shape: LoopShape, mender: "_Tester") -> LoopShape:
        """It keeps failing in the same way, and the mender's changes keep helping as much."""
        first, grade = self.run(shape), mender.run(shape).grade

        def fails(other: LoopShape) -> bool:
            return self.run(other).fails_like(first) and mender.run(other).grade == grade

        return shape if first.is_slow else shrink(shape, smaller, fails)


def _mazes(
    tester: _Tester, found: Mapping[str, Finding]
) -> Iterator[tuple[LoopShape, Sequence[Change]]]:
    """Each with the changes to try if it fails."""
    trial, own, _ = tester
    # With S of this kind, the solver is likeliest to get far enough to show its other faults.
    kind = (own or LoopShape.of(max(trial.runs, key=lambda run: run.grade).text)).start_kind
    for shape in inputs.with_each_start(kind):
        if _LIKE_OWN not in found and _OTHER not in found:
            yield shape, list(changes.for_plain_mazes(own, kind))
    for _, shape in inputs.small_mazes(kind):
        yield shape, changes.FOR_ANY_MAZE
    if own:
        yield own, changes.FOR_ANY_MAZE
    large = trial.affordable(inputs.large_mazes(own, kind), large=True)
    for shape in chain(large, trial.affordable(inputs.extra_mazes(), large=False)):
        if not all(finding.is_assumption for finding in found.values()):
            return
        yield shape, changes.FOR_ANY_MAZE


def find_faults(trial: Trial) -> list[Finding]:
    tester = _Tester(trial, LoopShape.of(trial.own.text) if trial.own else None, {})
    found: dict[str, Finding] = {}  # by the words of the change that mends them
    for shape, table in _mazes(tester, found):
        for _ in range(_MOST_CHANGES):
            if not (run := tester.run(shape)).failed:
                break
            if not (change := tester.best_change(shape, table)):
                key = _LIKE_OWN if trial.own and run.fails_like(trial.own) else _OTHER
                if key not in found:
                    found[key] = _of_the_loop(tester, tester.changed(shape) or shape)
                break
            if change.words not in found:
                found[change.words] = _of_a_change(tester, shape, change)
            tester = tester.making(change)
    findings = by_own_error(
        trial, list(found.values()), "That change makes it right on your own maze."
    )
    return with_likest_mistakes(trial, findings, replays_of(MAZES, trial.part), Field)


def _of_a_change(tester: _Tester, shape: LoopShape, change: Change) -> Finding:
    shape = tester.shrunk(shape, tester.making(change))
    twin = tester.making(change).run(shape)
    words = f"It fails here, and {twin.success} {change.words}"
    is_assumption = change.is_assumption
    if change.words == START_MOVED and twin.passed:
        runs = [(kind.pipe, tester.run(shape.with_start(kind))) for kind in inputs.START_KINDS]
        passed = [pipe for pipe, run in runs if run.passed]
        failed = [pipe for pipe, run in runs if run.failed]
        words += f" Of {len(passed + failed)} places for S, it failed on {len(failed)}:"
        if set(passed) & set(failed):
            words += " a pipe that passed on one side of the loop failed on the other."
            is_assumption = False
        else:
            words += f" where S hid {either(sorted(set(failed)))}."
        if tester.own:
            words += f" Your own S hides {tester.own.start_kind.pipe}."
    own = tester.own and change.make(tester.own)
    return Finding(tester.run(shape), words, twin, is_assumption, own.text if own else None)


def _of_the_loop(tester: _Tester, shape: LoopShape) -> Finding:
    shape = tester.shrunk(shape, tester)
    run = tester.run(shape)
    if len(shape.squares) > SMALL:
        return Finding(
            run, f"The shortest failing loop that was found has {len(shape.loop):,} tiles."
        )
    for words, other in changes.of_the_loop(shape):
        if (twin := tester.run(other)).passed:
            return Finding(run, f"It fails here, and is right {words}", twin)
    return Finding(run)
