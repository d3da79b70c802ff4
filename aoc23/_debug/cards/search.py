"""Finds the faults of a day 7 solver: first in its rules, then in what those leave unexplained."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, combinations

from aoc23._cards import hand_strength
from aoc23._debug.cards import mistakes
from aoc23._debug.cards.infer_rules import (
    Slip,
    Sum,
    read_sum,
    slip_in_tie,
    slip_in_type,
    ties_to_try,
)
from aoc23._debug.cards.inputs import FULL_SIZE, cases, enlarged
from aoc23._debug.cards.model import (
    CLASSES,
    Game,
    Line,
    lines_of,
    text_of,
    without_classes,
)
from aoc23._debug.cards.wording import of_hand, of_slips, of_sum
from aoc23._debug.finding import Finding, by_own_error
from aoc23._debug.mistake import with_likest_mistakes
from aoc23._debug.running.trial import Run, Trial
from aoc23._debug.shrinking import shrink, without_runs
from aoc23._solve import generate

_MENDS_OWN = "Without the hands that have such Js and groups, it is right on your input."


def _inputs(trial: Trial) -> Iterator[str]:
    yield from (text for _, text in cases())
    if trial.own:
        yield trial.own.text
    yield from trial.affordable((generate(7, seed=seed) for seed in range(4)), large=True)
    yield from trial.affordable((generate(7, 40, seed) for seed in range(100)), large=False)


def find_faults(trial: Trial) -> list[Finding]:
    failure = trial.first_failure(chain((run.text for run in trial.runs), _inputs(trial)))
    if not failure:
        return []
    failure = _shrunk(trial, failure)  # first, in case the time runs out
    rule = read_sum(trial)
    findings = _of_rules(rule) if rule else [_described(Sum(trial), failure)]
    if all(finding.is_assumption for finding in findings):  # so there is nothing to shrink
        texts = trial.affordable(map(enlarged, _inputs(trial)), large=True)
        if failure := trial.own if trial.own and trial.own.failed else trial.first_failure(texts):
            findings.append(Finding(failure))
    if len(findings) == 1:  # these tell similar mistakes apart, unless a second fault blurs them
        for _, text in cases():
            trial.run(text)
    findings = by_own_error(trial, findings, _MENDS_OWN)
    return with_likest_mistakes(trial, findings, mistakes.singles(trial.part), Game)


def _of_rules(rule: Sum) -> list[Finding]:
    trial, of_types = rule.trial, []
    of_ties = list(filter(None, (slip_in_tie(rule, *pair) for pair in ties_to_try(trial.part))))
    findings = [*of_sum(rule), *of_slips(rule, of_ties)]
    if not rule.is_reversed:
        of_types = list(filter(None, (slip_in_type(rule, hand) for hand in CLASSES)))
    # A wrong sum or tie spoils every total, and then only a crash is news.
    crashed = sorted((run.text for run in trial.runs if run.symptom), key=len)
    findings += _left_over(rule, crashed if findings else _inputs(trial), of_types)
    return [*findings, *of_slips(rule, of_types)]


def _smaller(lines: tuple[Line, ...]) -> Iterator[tuple[Line, ...]]:
    yield from filter(None, without_runs(lines))
    if 3 < len(lines) <= 8:
        # A comparison that contradicts itself can hide when any one hand is taken away.
        yield from combinations(lines, 2)
    if len(lines) <= 3:
        yield tuple((cards, 10**i) for i, (cards, _) in enumerate(lines))


def _shrunk(trial: Trial, run: Run) -> Run:
    if run.is_slow:
        return run
    lines = shrink(
        lines_of(run.text), _smaller, lambda fewer: trial.run(text_of(fewer)).fails_like(run)
    )
    return trial.run(text_of(lines))


def _left_over(rule: Sum, texts: Iterable[str], of_types: list[Slip]) -> list[Finding]:
    """Shrinks what fails without the classes that are known to. Adds to `of_types` on the way."""
    trial, findings = rule.trial, dict[object, Finding]()
    set_aside = [slip.hands[0] for slip in of_types]
    for text in texts:
        while (rest := without_classes(text, set_aside)) and trial.run(rest).failed:
            run = _shrunk(trial, trial.run(rest))
            hands = [cards for cards, _ in lines_of(run.text)]
            slips = (slip_in_type(rule, hand) for hand in hands)
            if run.number and len(hands) <= 3 and (slip := next(filter(None, slips), None)):
                of_types.append(slip)
                set_aside.append(slip.hands[0])
                continue
            is_known = run.symptom in findings
            findings.setdefault(run.symptom, _described(rule, run))
            if is_known or len(hands) > 1:
                return list(findings.values())
            set_aside += hands
    return list(findings.values())


def _described(rule: Sum, run: Run) -> Finding:
    trial, hands = rule.trial, [cards for cards, _ in lines_of(run.text)]
    large = trial.run(enlarged(run.text))
    if large.grade > run.grade:
        words = f"It fails here, and {large.success} once there are {FULL_SIZE:,} hands."
        return Finding(run, words, large, is_assumption=True)
    if len(hands) == 1:
        return of_hand(rule, run, hands[0])
    hands.sort(key=partial(hand_strength, jokers=trial.part == 2))
    slip = slip_in_tie(rule, *hands) if len(hands) == 2 else None
    return Finding(run, f"It {slip.words} {slip.rule}" if slip else "")
