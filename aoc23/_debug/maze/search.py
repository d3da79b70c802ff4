"""Finds the faults of a day 10 solver.

A maze that fails is shrunk, and changed in one way after another until it passes. That change is
then made to every later maze, so each fault is found once and hides no other.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from aoc23._debug.finding import Finding, by_own_error
from aoc23._debug.maze import changes, inputs
from aoc23._debug.maze.changes import START_MOVED, Change
from aoc23._debug.maze.cutting import smaller
from aoc23._debug.maze.methods import Field
from aoc23._debug.maze.mistakes import MAZES
from aoc23._debug.maze.shape import LoopShape
from aoc23._debug.mistake import replays_of, with_likest_mistakes
from aoc23._debug.running.inputs import is_large
from aoc23._debug.running.trial import NOT_RUN, Run, Trial
from aoc23._debug.shrinking import shrink
from aoc23._text import either

_OF_THE_LOOP = "no change mends it"
_MOST_TRIES = 4  # with one maze
_SMALL = 100  # squares


class _Tester(NamedTuple):
    """Runs mazes with some changes made to them."""

    trial: Trial
    made: Mapping[str, Change]  # by their words

    def making(self, change: Change) -> "_Tester":
        return _Tester(self.trial, {**self.made, change.words: change})

    def changed(self, shape: LoopShape | None) -> LoopShape | None:
        # Other changes depend on where S is.
        for change in sorted(self.made.values(), key=lambda change: change.words != START_MOVED):
            shape = shape and change.make(shape)
        return shape

    def run(self, shape: LoopShape) -> Run:
        changed = self.changed(shape)
        return self.trial.run(changed.text) if changed else NOT_RUN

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

    def shrunk(self, shape: LoopShape, change: Change | None) -> LoopShape:
        """It keeps failing in the same way, and the change keeps helping as much."""
        first, mender = self.run(shape), self.making(change) if change else self
        grade = mender.run(shape).grade

        def fails(other: LoopShape) -> bool:
            return self.run(other).fails_like(first) and mender.run(other).grade == grade

        if first.outcome.timed_out and len(shape.squares) > _SMALL:
            return shape
        return shrink(shape, smaller, fails)


def search(trial: Trial) -> list[Finding]:
    own = LoopShape.of(trial.own.text) if trial.own else None
    # With S of this kind, the solver is likeliest to get far enough to show its other faults.
    kind = (own or LoopShape.of(max(trial.runs, key=lambda run: run.grade).text)).start_kind
    table = changes.all_changes(own, kind)
    tester, found = _Tester(trial, {}), dict[str, Finding]()

    small = [shape for _, shape in inputs.small_mazes(kind)]
    large = trial.affordable(inputs.large_mazes(own and own.text, kind), large=True)
    more = chain(large, trial.affordable(inputs.extra_mazes(), large=False))
    for shape in chain(
        small, filter(None, [own]), takewhile(lambda _: _OF_THE_LOOP not in found, more)
    ):
        for _ in range(_MOST_TRIES):
            change = _look_into(tester, shape, table, found, own)
            if not change:
                break
            tester = tester.making(change)

    findings = by_own_error(
        trial, list(found.values()), "The same change makes it right on your own maze."
    )
    return with_likest_mistakes(trial, findings, replays_of(MAZES, trial.part), Field)


def _look_into(
    tester: _Tester,
    shape: LoopShape,
    table: Sequence[Change],
    found: dict[str, Finding],
    own: LoopShape | None,
) -> Change | None:
    """Adds what is new about this maze to `found`, and returns the change that helps with it."""
    if not tester.run(shape).failed:
        return None
    # A fault of the loop makes many mazes fail, and large ones are slow.
    is_costly = _OF_THE_LOOP in found or len(shape.squares) > 10 * _SMALL
    change = tester.best_change(shape, changes.TIDYINGS if is_costly else table)
    if (change.words if change else _OF_THE_LOOP) in found:
        return change
    shape = tester.shrunk(shape, change)
    change = change or tester.best_change(shape, table)
    if not change:
        found[_OF_THE_LOOP] = _of_the_loop(tester, shape)
    elif change.words not in found:
        found[change.words] = _of_a_change(tester, shape, change, own)
    return change


def _of_a_change(
    tester: _Tester, shape: LoopShape, change: Change, own: LoopShape | None
) -> Finding:
    twin = tester.making(change).run(shape)
    sentences = [
        f"It fails here, and {'is right' if twin.passed else 'gives an answer'} {change.words}"
    ]
    if change.words == START_MOVED:
        sentences += _tally(tester, "place", "S on", changes.with_other_starts(shape))
        if own:
            sentences.append(f"Your own S hides {own.start_kind.pipe}.")
    elif len(shape.strays) == 1 and twin.passed:
        sentences += _tally(tester, "pipe", "the stray as", changes.with_other_strays(shape))
    own_changed = _Tester(tester.trial, {}).making(change).changed(own)
    return Finding(
        tester.run(shape),
        " ".join(sentences),
        twin if twin.passed else None,
        change.is_assumption,
        own_without_it=own_changed and own_changed.text,
    )


def _tally(
    tester: _Tester, noun: str, subject: str, variants: Iterable[tuple[str, LoopShape]]
) -> Iterator[str]:
    """Says how it does with each pipe in one place of the maze."""
    runs = [(pipe, tester.run(shape)) for pipe, shape in variants]
    tried = [pipe for pipe, run in runs if run.is_judged]
    failed = [pipe for pipe, run in runs if run.failed]
    if len(failed) < len(tried):
        pipes = either(list(dict.fromkeys(failed)))
        yield f"Of the {len(tried)} {noun}s that were tried, it failed on {len(failed)}: with {subject} {pipes}."


def _of_the_loop(tester: _Tester, shape: LoopShape) -> Finding:
    run = tester.run(shape)
    if not is_large(shape.text):
        for words, other in changes.with_other_loops(shape):
            if tester.run(other).passed:
                return Finding(run, f"It fails here, and is right {words}", tester.run(other))
    if len(shape.squares) > _SMALL:
        return Finding(
            run, f"The shortest failing loop that was found has {len(shape.loop):,} tiles."
        )
    return Finding(run, "")
