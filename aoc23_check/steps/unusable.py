"""Works out what keeps a solver from being judged, if anything does."""

from aoc23_check.reading.doubt import Doubt
from aoc23_check.reading.printout import values_in
from aoc23_check.steps import obstacles
from aoc23_check.steps.obstacles import Obstacle
from aoc23_check.trial import Run, Trial


def _unsure(trial: Trial, doubt: Doubt) -> Obstacle:
    own = trial.own_run_as_saved
    return obstacles.Unsure(doubt, own.outcome if own and own.failed else None)


def _of_a_missing_place(trial: Trial, run: Run, doubt: Doubt | None) -> Obstacle | None:
    setup = trial.setup
    always_fails = all(run.failed for run in trial.runs)
    # A cell that raises may have nothing to do with the numbers that the others show.
    if always_fails and not (doubt and run.outcome.notebook.errors):
        return obstacles.AlwaysFails()
    if not setup.reads_input:
        return obstacles.IgnoresInput()
    if setup.given_answer is not None:
        return obstacles.GivenAnswerNotFound(
            setup.given_answer in values_in(setup.samples[0].outcome)
        )
    # With no answer to read, a crash on some inputs can still be looked into.
    crashes = (trial.own_run_as_saved or run).failed and not always_fails
    if doubt and not (crashes and len(setup.parts) == 1):
        return _unsure(trial, doubt)
    return None if crashes else obstacles.NoAnswer()


def obstacle_in(trial: Trial) -> Obstacle | None:
    place = trial.setup.places.get(trial.part)
    doubt = place if isinstance(place, Doubt) else None
    if doubt and doubt.judged_part:
        return _unsure(trial, doubt)
    if any(run.passed for run in trial.runs):
        return None
    run = trial.run(trial.setup.probes[0])
    return None if trial.place else _of_a_missing_place(trial, run, doubt)
