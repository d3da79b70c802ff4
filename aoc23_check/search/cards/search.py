"""Finds the faults of a day 7 solver: first in its rules, then in what those leave unexplained."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from aoc23 import generate
from aoc23_check.answers.trial import Run, Trial
from aoc23_check.running.outcome import Symptom
from aoc23_check.search.cards import findings, mistakes
from aoc23_check.search.cards.faults import Misplacement
from aoc23_check.search.cards.infer_rules import RankReader, rank_reader_for, run_lines, ties_to_try
from aoc23_check.search.cards.inputs import at_full_size, cases
from aoc23_check.search.cards.model import CLASSES, Game, Line, lines_of, text_of, without_classes
from aoc23_check.search.faults import Unexplained
from aoc23_check.search.finding import Finding, in_order
from aoc23_check.search.mistake import Catalogue
from aoc23_check.search.shrinking import shrink, without_stretches

_MOST_RANKS_READ = 3  # hands; each takes one digit of the total
_MOST_HANDS_PAIRED = 8


def _inputs(trial: Trial) -> Iterator[str]:
    yield from (text for _, text in cases())
    if trial.own_run:
        yield trial.own_run.text
    yield from trial.affordable((generate(7, seed=seed) for seed in range(4)), large=True)
    yield from trial.affordable((generate(7, 40, seed) for seed in range(100)), large=False)


def find_faults(trial: Trial) -> list[Finding]:
    failure = trial.first_failure(chain((run.text for run in trial.runs), _inputs(trial)))
    if not failure:
        return []
    failure = _shrunk(trial, failure)  # this comes first, in case the time runs out
    if reader := rank_reader_for(trial):
        found = _in_the_rules(reader)
    else:
        found = [findings.of_a_failure(RankReader(trial), failure)]
    if all(finding.is_assumption for finding in found):
        found += _at_full_size_only(trial)
    if len(found) == 1:  # these tell similar mistakes apart, unless a second fault blurs them
        for _, text in cases():
            trial.run(text)
    catalogue = Catalogue(trial, mistakes.singles(trial.part), Game)
    return in_order(trial, found, catalogue.cause_of, Run.fails_like)


def _at_full_size_only(trial: Trial) -> Iterator[Finding]:
    """Looks for a further fault in a solver that takes no small input, so nothing is shrunk."""
    texts = trial.affordable(map(at_full_size, _inputs(trial)), large=True)
    if failure := trial.own_failure or trial.first_failure(texts):
        yield Finding(Unexplained(), failure)


def _in_the_rules(reader: RankReader) -> list[Finding]:
    trial = reader.trial
    ties = [tie for pair in ties_to_try(trial.part) if (tie := reader.wrong_tie(*pair))]
    reader = reader._replace(has_wrong_ties=bool(ties))
    found = [*findings.of_the_sum(reader), *findings.of_ties(reader, ties)]
    misplacements = []
    if not reader.is_reversed:
        misplacements = list(filter(None, map(reader.misplacement_of, CLASSES)))
    if found:  # a wrong sum or tie spoils every total, so only a crash can tell anything more
        crashed = sorted((run.text for run in trial.runs if run.symptom), key=len)
        found += [each for each in _left_over(reader, crashed, misplacements) if each.run.symptom]
    else:
        found = _left_over(reader, _inputs(trial), misplacements)
    return [*found, *findings.of_types(reader, misplacements)]


def _smaller(lines: tuple[Line, ...]) -> Iterator[tuple[Line, ...]]:
    yield from filter(None, without_stretches(lines))
    if len(lines) <= _MOST_RANKS_READ:
        yield tuple((cards, 10**i) for i, (cards, _) in enumerate(lines))
    elif len(lines) <= _MOST_HANDS_PAIRED:
        # A comparison that contradicts itself can hide when any one hand is taken away.
        yield from combinations(lines, 2)


def _shrunk(trial: Trial, run: Run) -> Run:
    if run.is_slow:
        return run
    lines = shrink(
        lines_of(run.text), _smaller, lambda fewer: run_lines(trial, fewer).fails_like(run)
    )
    return trial.run(text_of(lines))


def _misplacement_in(reader: RankReader, run: Run) -> Misplacement | None:
    hands = [cards for cards, _ in lines_of(run.text)]
    if not run.number or len(hands) > _MOST_RANKS_READ:
        return None
    return next(filter(None, map(reader.misplacement_of, hands)), None)


def _left_over(
    reader: RankReader, texts: Iterable[str], misplacements: list[Misplacement]
) -> list[Finding]:
    """Shrinks what still fails without the classes of hand that are known to fail.

    A failure that turns out to be one more misplaced hand is added to `misplacements`.
    """
    trial = reader.trial
    found: dict[Symptom | None, Finding] = {}
    set_aside = [each.hand for each in misplacements]
    for text in texts:
        while (rest := run_lines(trial, lines_of(without_classes(text, set_aside)))).failed:
            run = _shrunk(trial, rest)
            if misplacement := _misplacement_in(reader, run):
                misplacements.append(misplacement)
                set_aside.append(misplacement.hand)
                continue
            if run.symptom in found:
                return list(found.values())
            found[run.symptom] = findings.of_a_failure(reader, run)
            (hand, _), *others = lines_of(run.text)
            if others:  # so there is no one class to set aside
                return list(found.values())
            set_aside.append(hand)
    return list(found.values())
