"""Runs a program on the mazes of each topic, and tells what was seen."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from aoc23_check.maze.inputs import RING_KINDS, START_KINDS, padded, ring_with
from aoc23_check.maze.shape import LoopShape, StartKind
from aoc23_check.maze.topics import Maze, large_mazes, rings, small_mazes
from aoc23_check.phrases import Table
from aoc23_check.reading.run import NOT_RUN, Run
from aoc23_check.trial import Trial

# Each has the words that follow "right on".
_TOPICS = {
    "ring": "plain rings",
    "start": "any S",
    "steps": "steps",
    "bends": "bends",
    "squeeze": "squeezes",
    "strays": "stray pipes",
    "edge": "edges",
    "size": "long loops",
}
_SIDES = [", on just one side of the loop", ", depending on which way from S is clockwise"]
_FEWEST_TURNED = 3  # pipes; fewer may pass on one side by luck
# What a program may need in place of a small grid.
_FULL_SIZE = "a grid of full size"
_IN_PLACE = f"{_FULL_SIZE}, with S where yours is"


class Setting(NamedTuple):
    """S and the grid as a program needs them, so that one fault does not hide the others."""

    trial: Trial
    own: LoopShape | None
    kind: StartKind
    grid: str = ""

    def fitted(self, shape: LoopShape) -> LoopShape | None:
        return padded(shape, self.own, in_place=self.grid == _IN_PLACE) if self.grid else shape

    def run(self, shape: LoopShape) -> Run:
        fitted = self.fitted(shape)
        return self.trial.run(fitted.text) if fitted else NOT_RUN

    def on_a_ring(self, kind: StartKind | None = None) -> Run:
        return self.run(ring_with(kind or self.kind))

    def kinds(self) -> list[StartKind]:
        """The best come first. A pipe that passes on just one of its sides may do so by luck."""

        def merit(kind: StartKind) -> tuple[object, ...]:
            alike = [self.on_a_ring(each) for each in START_KINDS if each.pipe == kind.pipe]
            is_sure = all(run.passed for run in alike)
            likeness = kind == self.kind, kind.pipe == self.kind.pipe, kind.pipe == "-"
            return self.on_a_ring(kind).quality, kind in RING_KINDS, is_sure, likeness

        in_order = sorted(START_KINDS, key=lambda kind: kind.pipe != self.kind.pipe)
        return sorted(in_order, key=merit, reverse=True)


def _setting_for(liked: Setting) -> Setting:
    """It is as near to the one that is liked as the program allows."""
    best = liked._replace(kind=liked.kinds()[0])
    for grid in (_FULL_SIZE, _IN_PLACE):
        if best.on_a_ring().passed:
            break
        alike = [best.kind, *(kind for kind in START_KINDS if kind.pipe == liked.kind.pipe)]
        others = [liked._replace(kind=kind, grid=grid) for kind in alike]
        best = max([best, *others], key=lambda each: each.on_a_ring().quality)
    passing = (
        kind for kind in best.kinds() if all(best.run(each.shape).passed for each in rings(kind))
    )
    return best._replace(kind=next(passing, best.kinds()[0]))


class Result(NamedTuple):
    maze: Maze
    run: Run
    twin: Run = NOT_RUN  # which is run only beside a failure

    @property
    def is_a_fault(self) -> bool:
        """If its twin fails too, a maze says nothing of its topic."""
        if self.maze.topic == "bends" and self.run.error != 1:
            return False  # it is not just that one tile
        return self.run.failed and (self.twin.passed or self.maze.topic == "ring")

    @property
    def kind(self) -> StartKind:
        return self.maze.shape.start_kind

    @property
    def tries_a_kind(self) -> bool:
        return (self.maze.topic, self.maze.needs) == ("start", "ring")


def _listed(words: Iterable[str], last: str) -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


class Survey:
    def __init__(self, trial: Trial, own: LoopShape | None, kind: StartKind) -> None:
        self.setting = _setting_for(Setting(trial, own, kind))
        self.results: list[Result] = []
        for maze in self._mazes(kind):
            if maze.topic == "ring" or self.topics.get("ring"):
                self.results.append(self._result_of(maze))

    def _mazes(self, liked: StartKind) -> Iterator[Maze]:
        """If the grid is not ours to choose, neither its edge nor its size can be tried."""
        setting = self.setting
        kinds = [kind for kind in setting.kinds() if setting.on_a_ring(kind).passed]
        small = small_mazes([setting.kind, *kinds], liked if liked in kinds else setting.kind)
        yield from (maze for maze in small if maze.topic != "edge" or not setting.grid)
        yield from setting.trial.affordable(() if setting.grid else large_mazes(setting.kind))

    def _result_of(self, maze: Maze) -> Result:
        run = self.setting.run(maze.shape)
        can_tell = maze.topic == "ring" or self.topics.get(maze.needs)
        if run.failed and can_tell and not run.is_slow:
            return Result(maze, run, self.setting.run(maze.twin))
        return Result(maze, run)

    @property
    def faults(self) -> list[Result]:
        return [each for each in self.results if each.is_a_fault]

    @property
    def small_faults(self) -> list[Result]:
        return [each for each in self.faults if each.maze.topic != "size"]

    @property
    def topics(self) -> dict[str, bool]:
        """Maps each topic that could be told apart to whether it has passed."""
        tried = {each.maze.topic for each in self.results}
        unclear = {each.maze.topic for each in self.results if not each.run.passed}
        failed = {each.maze.topic for each in self.faults}
        return {
            topic: topic not in failed for topic in _TOPICS if topic in tried - unclear | failed
        }

    def has_a_side(self, pipe: str) -> bool:
        """Says whether S fails as this pipe with the inside on one side, and not on the other."""
        alike = [each for each in self.results if each.tries_a_kind and each.kind.pipe == pipe]
        return any(each.is_a_fault for each in alike) and any(each.run.passed for each in alike)

    def _on_the_kinds(self) -> Iterator[str]:
        failing = [each.kind for each in self.faults if each.tries_a_kind]
        for has_a_side in (False, True):
            kinds = [kind for kind in failing if self.has_a_side(kind.pipe) == has_a_side]
            if pipes := dict.fromkeys(kind.pipe for kind in kinds):
                side = _SIDES[len(pipes) >= _FEWEST_TURNED] if has_a_side else ""
                yield f"with S in the place of {_listed(pipes, 'or')}{side}{self._on_own(kinds)}"

    def _on_own(self, failing: Sequence[StartKind]) -> str:
        if not (own := self.setting.own):
            return ""
        if own.start_kind in failing:
            return ", as in your input"
        has_the_pipe = any(kind.pipe == own.start_kind.pipe for kind in failing)
        return (
            ", though not as in your input" if has_the_pipe else ", which your input does not have"
        )

    def as_a_table(self, first: Sequence[Result]) -> Table:
        """A topic is told by its first fault. With none to go first, a larger maze is shown."""
        by_topic: dict[str, str] = {}
        for each in [*first, *self.faults]:
            if not each.tries_a_kind:
                by_topic.setdefault(each.maze.topic, each.maze.words)
        if "ring" in by_topic:
            by_topic["ring"] += ", so nothing harder was tried"
        rows = [("wrong", words) for words in [*by_topic.values(), *self._on_the_kinds()]]
        if right := [_TOPICS[topic] for topic, has_passed in self.topics.items() if has_passed]:
            caveat = "" if first else ", but these are simpler than the maze above"
            rows.append(("right", f"on {_listed(right, 'and')}{caveat}"))
        where = f"In {self.setting.grid}, on" if self.setting.grid else "On small"
        return Table(f"{where} mazes that each try one thing, your program is", rows)
