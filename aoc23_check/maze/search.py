"""Finds the fault of a day 10 solver. Rich mazes show that there is one, and the survey which."""

from collections.abc import Iterator
from dataclasses import replace

from aoc23_check.finding import Finding
from aoc23_check.maze import inputs
from aoc23_check.maze.cutting import bisected, smaller
from aoc23_check.maze.methods import SolvedMaze
from aoc23_check.maze.mistakes import MAZES
from aoc23_check.maze.shape import LoopShape
from aoc23_check.maze.survey import Result, Setting, Survey
from aoc23_check.maze.tiles import with_tiles
from aoc23_check.mistake import Catalogue, LikelyCause, replays_of
from aoc23_check.phrases import success_of
from aoc23_check.reading.run import NOT_RUN, Run
from aoc23_check.shrinking import shrink
from aoc23_check.trial import Trial

_MOST_TRIES = 50  # to make a maze smaller
_CUT_DOWN = "That is cut down from a larger maze, and still fails in the same way."
_LIMITS = "Look for a limit on recursion, or an array or an integer that is too small."


def _avoided_in(own: LoopShape, fault: Result, setting: Setting) -> tuple[LoopShape | None, str]:
    """Returns the user's maze without what the fault is about, and the words for that change."""
    if fault.maze.topic == "start" and not fault.maze.shape.strays:  # this proves nothing
        return own.with_start(setting.kind) if fault.kind == own.start_kind else own, ""
    if fault.maze.topic == "start":
        words = "once ground (.) takes the place of the stray pipes next to S"
        return inputs.with_neighbours(own, None), words
    if fault.maze.topic == "strays":
        return replace(own, strays=()), "once ground (.) takes the place of its stray pipes"
    if fault.maze.topic == "edge":
        return inputs.in_a_square(own), "once it is a square with ground (.) all round"
    return None, ""


def _of_a_fault(fault: Result) -> Finding:
    twin = fault.twin if fault.twin.passed else None
    words = [f"Your program fails {fault.maze.words}."]
    if twin and fault.kind.pipe != (other := fault.maze.twin.start_kind.pipe):
        words.append(f"It is right with S in the place of {other}.")
    return Finding(fault.run, twin, words, is_assumption=fault.maze.is_assumption)


def _behind_own_failure(survey: Survey, own: LoopShape) -> Finding | None:
    """A fault leads if the user's maze does much better without it, and never if just the same."""
    trial, likely = survey.setting.trial, []
    alike = [each for each in survey.small_faults if each.run.fails_like(trial.own)]
    for fault in sorted(alike, key=lambda each: not each.run.errs_like(trial.own)):
        avoiding, words = _avoided_in(own, fault, survey.setting)
        run = trial.run(avoiding.text) if avoiding else NOT_RUN
        if run.error < trial.own.error / 2:
            return replace(_of_a_fault(fault), when_avoided=words if run.passed else "")
        is_idle = run.fails_like(trial.own) and run.got == trial.own.got
        if not is_idle and (fault.run.errs_like(trial.own) or fault.maze.topic == "ring"):
            likely.append(fault)
    return _of_a_fault(likely[0]) if likely else None


def _shrunk(setting: Setting, shape: LoopShape, catalogue: Catalogue) -> Finding:
    first = setting.run(shape)
    error = catalogue.predicted_error(first)

    def fails(other: LoopShape) -> bool:
        return setting.run(other).errs_like(first)

    def should_fail(other: LoopShape) -> bool:
        return bool(error and error(other.text) * error(first.text) > 0)

    if not first.is_slow:
        shape = shrink(bisected(shape, fails), smaller, fails, error and should_fail, _MOST_TRIES)
    rows, columns = len(shape.rows), len(shape.columns)
    size = f"a loop of {len(shape.loop):,} tiles in a grid of {rows} by {columns}"
    words = f"Your program fails on {size}."
    is_unusual = shape.is_on_edge(shape.start)
    return Finding(setting.run(shape), explanation=[words, _CUT_DOWN], is_assumption=is_unusual)


def _of_a_larger_maze(survey: Survey, like: Run | None, catalogue: Catalogue) -> Finding | None:
    """With no run to be like, any failure will do."""
    setting = survey.setting
    large = [each.maze.shape for each in survey.faults if each.maze.topic == "size"]
    for shape in [*inputs.random_mazes(setting.kind)[::2], *large]:
        run = setting.run(shape)
        if run.errs_like(like or run):
            found = _shrunk(setting, shape, catalogue)
            return (
                replace(found, explanation=[*found.explanation, _LIMITS])
                if shape in large
                else found
            )
    return None


def _leading(survey: Survey, failure: Run, catalogue: Catalogue) -> Finding:
    """Without the user's input, an assumption is told only if no bug is found behind it."""
    setting = survey.setting
    if setting.own and failure.is_own:
        found = _behind_own_failure(survey, setting.own)
        found = found or _of_a_larger_maze(survey, failure, catalogue)
    else:
        findings = sorted(_findings_in(survey), key=lambda each: each.is_assumption)
        found = next(iter(findings), None)
        if not found or (found.is_assumption and not setting.own):
            found = _of_a_larger_maze(survey, None, catalogue) or found
    return found or _shrunk(setting._replace(grid=""), LoopShape.of(failure.text), catalogue)


def _findings_in(survey: Survey) -> Iterator[Finding]:
    """To assume S's pipe is common, but no one assumes which side of that pipe is the inside."""
    setting = survey.setting
    for fault in survey.small_faults:
        assumes_a_pipe = fault.tries_a_kind and not survey.has_a_side(fault.kind.pipe)
        yield replace(_of_a_fault(fault), is_assumption=assumes_a_pipe or fault.maze.is_assumption)
    if setting.grid:
        small, twin = setting._replace(grid="").on_a_ring(), setting.on_a_ring()
        words = f"Your program fails on a small maze, and {success_of(twin)} in {setting.grid}."
        yield Finding(small, twin, [words], is_assumption=True)


def _cause_of(run: Run, setting: Setting, catalogue: Catalogue) -> LikelyCause | None:
    """The mazes that test it are like the run's, so that no other fault gets in the way."""
    if not catalogue.suspects(run):
        return None
    like = LoopShape.of(run.text)
    telling = inputs.telling_mazes(like.start_kind)
    tidy = [] if like.strays else [replace(maze, strays=()) for maze in telling]
    mazes = map(setting.fitted, [*tidy, *telling])
    return catalogue.cause_of(run, [maze.text for maze in mazes if maze])


def _mazes_for_any_solver(trial: Trial) -> Iterator[str]:
    yield from [run.text for run in trial.runs]
    yield from inputs.rich_mazes()
    yield from trial.affordable(inputs.large_mazes(trial.own.text))


def find_fault(trial: Trial) -> Finding | None:
    if not (failure := trial.first_failure(_mazes_for_any_solver(trial))):
        return None
    own = LoopShape.of(trial.own.text) if trial.own_input else None
    catalogue = Catalogue(trial, replays_of(MAZES, trial.part), SolvedMaze)
    survey = Survey(trial, own, LoopShape.of(failure.text).start_kind)
    finding = _leading(survey, failure, catalogue)
    shown = [each for each in survey.faults if each.run is finding.run]
    finding = replace(
        finding,
        cause=_cause_of(finding.run, survey.setting, catalogue),
        topics=survey.topics,
        survey=survey.as_a_table(shown),
    )
    return with_tiles(trial, finding)
