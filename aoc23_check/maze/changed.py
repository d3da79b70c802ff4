"""Runs mazes with some changes made to them, and shrinks one that fails."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from aoc23_check.maze.changes import START_MOVED, Change, Difference
from aoc23_check.maze.cutting import bisected, smaller
from aoc23_check.maze.inputs import telling_mazes
from aoc23_check.maze.shape import LoopShape
from aoc23_check.mistake import Catalogue, LikelyCause
from aoc23_check.reading.run import NOT_RUN, Run
from aoc23_check.shrinking import shrink
from aoc23_check.trial import Trial

_MOST_TRIES = 50  # to make a maze smaller


class Changed(NamedTuple):
    """It makes some changes to each maze, and hands that to the trial."""

    trial: Trial
    catalogue: Catalogue
    own: LoopShape | None  # the user's maze
    made: Mapping[Difference, Change]

    def making(self, change: Change) -> "Changed":
        return self._replace(made={**self.made, change.difference: change})

    def leaving_start(self) -> "Changed":
        others = {key: each for key, each in self.made.items() if key != START_MOVED}
        return self._replace(made=others)

    def applied_to(self, shape: LoopShape | None) -> LoopShape | None:
        # S is moved first, since other changes depend on where it is.
        for difference in sorted(self.made, key=lambda each: each != START_MOVED):
            shape = shape and self.made[difference].make(shape)
        return shape

    def run(self, shape: LoopShape | None) -> Run:
        shape = self.applied_to(shape)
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

    def shrunk(self, shape: LoopShape, with_change: "Changed") -> LoopShape:
        """The maze keeps failing in the same way, and the change keeps helping as much."""
        first = self.run(shape)
        helped = with_change.run(shape)
        error = self.catalogue.predicted_error(first)

        def fails(other: LoopShape) -> bool:
            is_alike = self.run(other).errs_like(first)
            return is_alike and with_change.run(other).quality == helped.quality

        def should_fail(other: LoopShape) -> bool:
            before, after = self.applied_to(other), with_change.applied_to(other)
            if not (error and before and after):
                return False
            is_alike = error(before.text) * error(first.text) > 0
            return is_alike and (error(after.text) == 0) == helped.passed

        if first.is_slow:
            return shape
        return shrink(bisected(shape, fails), smaller, fails, error and should_fail, _MOST_TRIES)

    def cause_of(self, run: Run) -> LikelyCause | None:
        """The mazes that test it are like the run's, so that no other fault gets in the way."""
        if not self.catalogue.suspects(run):
            return None
        like = LoopShape.of(run.text)
        mazes = telling_mazes(like.start_kind)
        if not like.strays:
            mazes = [replace(maze, strays=()) for maze in mazes]
        texts = [maze.text for maze in map(self.applied_to, mazes) if maze]
        return self.catalogue.cause_of(run, texts)
