"""Finds one fault of a day 7 solver: it shrinks a failure, and reads the rule behind it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations

from aoc23 import generate
from aoc23_check.cards import findings, mistakes
from aoc23_check.cards.infer_rules import is_realistic, run_lines
from aoc23_check.cards.inputs import FULL_SIZE, at_full_size, cases, rich_games
from aoc23_check.cards.model import Game, Line, lines_of, text_of
from aoc23_check.finding import Finding
from aoc23_check.inputs import is_large
from aoc23_check.mistake import Catalogue
from aoc23_check.reading.run import Run
from aoc23_check.shrinking import shrink, without_stretches
from aoc23_check.trial import Trial

_MOST_HANDS_PAIRED = 8


def _all_inputs(trial: Trial) -> Iterator[str]:
    yield from rich_games()
    yield from trial.affordable(generate(7, seed=seed) for seed in range(4))


def _failure_to_explain(trial: Trial, catalogue: Catalogue) -> Run | None:
    own = trial.own
    if not own.failed:
        return trial.first_failure(chain((run.text for run in trial.runs), _all_inputs(trial)))
    if not is_large(own.text) or catalogue.suspects(own):
        return own
    # A full-size input has all that is in a probe, so what spoils a probe spoils that too.
    return min(
        [own, *(run for run in trial.runs if run.fails_like(own))], key=lambda run: len(run.text)
    )


def _smaller(lines: tuple[Line, ...]) -> Iterator[tuple[Line, ...]]:
    yield from filter(None, without_stretches(lines))
    if len(lines) <= findings.MOST_RANKS_READ:
        yield tuple((cards, 10**i) for i, (cards, _) in enumerate(lines))
    elif len(lines) <= _MOST_HANDS_PAIRED:
        # A comparison that contradicts itself can hide when any one hand is taken away.
        yield from combinations(lines, 2)


def _shrunk(trial: Trial, run: Run, catalogue: Catalogue) -> Run:
    if run.is_slow:
        return run
    error = catalogue.predicted_error(run)
    lines = shrink(
        lines_of(run.text),
        _smaller,
        lambda fewer: run_lines(trial, fewer).fails_like(run),
        error and (lambda fewer: is_realistic(fewer) and error(text_of(fewer)) != 0),
    )
    return trial.run(text_of(lines))


def _failure_at_full_size(trial: Trial) -> Run | None:
    """Looks past the assumption that there are 1,000 hands, unless it is what matters."""
    if trial.own_input:
        own = trial.own
        return own if own.failed and len(lines_of(own.text)) == FULL_SIZE else None
    return trial.first_failure(trial.affordable(map(at_full_size, _all_inputs(trial))))


def find_fault(trial: Trial) -> Finding | None:
    catalogue = Catalogue(trial, mistakes.singles(trial.part), Game)
    if not (failure := _failure_to_explain(trial, catalogue)):
        return None
    inputs = [*(generate(7, 40, seed) for seed in range(100)), *(text for _, text in cases())]
    finding = findings.of_the_easiest_input(trial)
    if finding and finding.is_assumption:
        if not (failure := _failure_at_full_size(trial)):
            return finding
        finding = Finding(failure)  # nothing smaller would get through
        inputs = list(map(at_full_size, rich_games()))
    elif not finding or not finding.run.fails_like(failure):
        finding = findings.of_a_failure(trial, _shrunk(trial, failure, catalogue))
    finding = findings.with_a_twin(trial, finding)
    return replace(finding, cause=catalogue.cause_of(finding.run, inputs))
