"""Makes a finding of a maze that fails: it is shrunk, and gets a twin and its likely cause."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace

from aoc23_check.finding import Finding
from aoc23_check.maze import changes
from aoc23_check.maze.changed import Changed
from aoc23_check.maze.changes import Change, Difference
from aoc23_check.maze.inputs import START_KINDS, ring_in_a_grid
from aoc23_check.maze.mistakes import miscounted
from aoc23_check.maze.shape import LoopShape
from aoc23_check.phrases import success_of
from aoc23_check.reading.run import Run
from aoc23_check.trial import Trial

_SMALL = 130  # tiles; that is room for any shape, so a fault that needs more is about size
_SMALLEST_SIDE = 6
_LIMITS = (
    "Look for a limit on recursion, for a queue or an integer that is too small, and for keys "
    "that collide."
)


def _passes_by_luck(trial: Trial, twin: Run) -> bool:
    """A solver that is right for a reason stays right when there is more ground around the loop.

    A large twin, or one of the size of the user's maze, is left alone: that size may matter.
    """
    shape = LoopShape.of(twin.text)
    if not _is_small(shape.rows, shape.columns) or len(twin.text) == len(trial.own.text):
        return False
    moved = (shape.framed(margin + more for margin in shape.margins) for more in (1, 2))
    return trial.first_failure(each.text for each in moved) is not None


def is_fair_twin(finding: Finding, twin: Run, trial: Trial) -> bool:
    """A twin misleads if it has both another loop and more strays, or if it is right by chance."""
    ours = LoopShape.of(finding.run.text)
    theirs = LoopShape.of(twin.text)
    if theirs.squares != ours.squares and len(theirs.strays) > len(ours.strays):
        return False
    if any(miscounted(finding.cause, twin.text)):
        return False  # two errors cancel
    has_less_ground = len(theirs.squares) == len(ours.squares) and len(theirs.rows) < len(ours.rows)
    return finding.mends_own_input or has_less_ground or not _passes_by_luck(trial, twin)


def _is_small(rows: range, columns: range) -> bool:
    return len(rows) * len(columns) <= _SMALL


def _with_start_off_the_edge(changed: Changed, shape: LoopShape) -> LoopShape | None:
    """Returns the same loop with S off the edge, if the edge matters there too."""
    changed = changed.leaving_start()
    with_ground = changed.making(changes.LOOP_OFF_THE_EDGE)
    for other in filter(None, map(shape.with_start, START_KINDS)):
        is_inside = not other.is_on_edge(other.start)
        if (
            is_inside
            and changed.run(other).fails_like(changed.run(shape))
            and with_ground.run(other).passed
        ):
            return other
    return None


def _depending_on(difference: Difference, finding: Finding) -> Finding:
    maze, remedy = difference
    words = f"Your program fails on {maze}, and {success_of(finding.twin)} {remedy}."
    when_avoided = "once that input gets the same change"
    return replace(finding, explanation=[words], when_avoided=when_avoided)


def _any_of(pipes: Iterable[str]) -> str:
    in_order = sorted(pipes)
    return " or ".join(filter(None, [", ".join(in_order[:-1]), *in_order[-1:]]))


def _of_the_start(changed: Changed, shape: LoopShape, finding: Finding) -> Finding:
    """Tries S on each kind of tile of this loop, to see what matters about it."""
    runs = [(kind.pipe, changed.run(shape.with_start(kind))) for kind in START_KINDS]
    passed = {pipe: run for pipe, run in runs if run.passed}
    failed = {pipe: run for pipe, run in runs if run.fails_like(finding.run)}
    words = ["On one and the same loop, your program is right or wrong depending on where S is."]
    if both := passed.keys() & failed.keys():
        words.append(
            f"With S in the place of {_any_of(both)}, it is right on one side of this loop and "
            "wrong on the other."
        )
        # To assume S's pipe is common, but no one assumes which side of that pipe is the inside.
        finding = Finding(failed[min(both)], passed[min(both)])
    else:
        words.append(
            f"It fails with S in the place of {_any_of(failed)}, and is right with S in the "
            f"place of {_any_of(passed)}."
        )
    if changed.own:
        words.append(f"In your input, S is in the place of {changed.own.start_kind.pipe}.")
    words.append("Moving S also moves the ends of the walk, and may turn its direction.")
    return replace(finding, explanation=words, when_avoided="once S is moved")


def _of_a_change(changed: Changed, shape: LoopShape, change: Change) -> Finding:
    if change is changes.START_OFF_THE_EDGE and (other := _with_start_off_the_edge(changed, shape)):
        shape = other if changed.run(other).fails_like(changed.run(shape)) else shape
        change = changes.LOOP_OFF_THE_EDGE
    with_change = changed.making(change)
    shape = changed.shrunk(shape, with_change)
    twin = with_change.run(shape)
    finding = Finding(changed.run(shape), twin, is_assumption=change.is_assumption)
    finding = _depending_on(change.difference, finding)
    if change.difference == changes.START_MOVED and twin.passed:
        finding = _of_the_start(changed, shape, finding)
    return replace(finding, cause=changed.cause_of(finding.run))


def _of_the_loop(changed: Changed, shape: LoopShape) -> Finding:
    shape = changed.shrunk(changed.applied_to(shape) or shape, changed)
    run = changed.run(shape)
    finding = Finding(run, cause=changed.cause_of(run))
    if not _is_small(*shape.box):
        return finding
    for difference, other in changes.of_the_loop(shape):
        if not other or any(miscounted(finding.cause, other.text)):
            continue
        twin = changed.run(other)
        if twin.passed and is_fair_twin(finding, twin, changed.trial):
            return _depending_on(difference, replace(finding, twin=twin))
    return finding


def _of_the_grid(changed: Changed, shape: LoopShape) -> Finding | None:
    """If a ring fails in a grid of this size, and passes in a small one, the size is bisected."""

    def run_in(side: int) -> Run:
        return changed.run(ring_in_a_grid(side, shape.start_kind))

    largest = max(len(shape.rows), len(shape.columns))
    if not run_in(largest).errs_like(changed.run(shape)) or not run_in(_SMALLEST_SIDE).passed:
        return None
    side = bisect_left(
        range(largest), True, _SMALLEST_SIDE, key=lambda side: not run_in(side).passed
    )
    if not run_in(side).failed or not run_in(side - 1).passed:
        return None  # the time has run out
    words = (
        f"The size of the grid matters: your program fails on a small loop in a grid of {side} by "
        f"{side}, and is right on the same loop in a smaller one."
    )
    return Finding(run_in(side), run_in(side - 1), [words, _LIMITS])


def of_a_failure(changed: Changed, shape: LoopShape, change: Change | None) -> Finding:
    """The change is one that helps on this maze, if any does."""
    is_small = _is_small(shape.rows, shape.columns)
    if not is_small and not change and (finding := _of_the_grid(changed, shape)):
        return finding
    finding = _of_a_change(changed, shape, change) if change else _of_the_loop(changed, shape)
    shrunk = LoopShape.of(finding.run.text)
    if finding.cause or _is_small(*shrunk.box):
        return finding
    words = (
        "The size of the loop seems to matter: your program fails on a loop of "
        f"{len(shrunk.loop):,} tiles, and no smaller one was found that fails in the same way."
    )
    return replace(finding, explanation=[words, _LIMITS, *finding.explanation])
