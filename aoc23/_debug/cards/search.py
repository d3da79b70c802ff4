"""Finds the faults of a day 7 solver: first in its rules, then in what those leave unexplained."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from aoc23._cards import hand_strength
from aoc23._debug.cards import mistakes, rule_findings
from aoc23._debug.cards.infer_rules import (
    EASY,
    Misplaced,
    Order,
    Sum,
    WrongTie,
    misplacement,
    read_sum,
    run_hands,
)
from aoc23._debug.cards.inputs import FULL_SIZE, cases, enlarged
from aoc23._debug.cards.model import CLASSES, Game, Line, class_of, lines_of, text_of, type_in
from aoc23._debug.finding import Finding, by_own_error
from aoc23._debug.mistake import with_likest_mistakes
from aoc23._debug.running.inputs import is_large
from aoc23._debug.running.trial import Run, Trial
from aoc23._debug.shrinking import shrink, without_runs
from aoc23._solve import generate

_MENDS_OWN = "Without all the hands that have such Js and groups, it is right on your input."


def _inputs(trial: Trial) -> Iterator[str]:
    yield from (text for _, text in cases())
    if trial.own:
        yield trial.own.text
    yield from trial.affordable((generate(7, seed=seed) for seed in range(4)), large=True)
    yield from trial.affordable((generate(7, 40, seed) for seed in range(100)), large=False)


def search(trial: Trial) -> list[Finding]:
    if not any(run.failed for run in trial.runs) and not trial.first_failure(_inputs(trial)):
        return []
    rule, easy = read_sum(trial), run_hands(trial, EASY)
    if rule:
        findings = _of_rules(rule)
    elif easy.failed and trial.run(enlarged(easy.text)).grade > easy.grade:
        findings = [_of_size(trial, easy)]
    else:
        findings = _left_over(Sum(trial), _inputs(trial), [])
    if findings and all(finding.is_assumption for finding in findings):
        findings += _at_full_size(trial)
    findings = by_own_error(trial, findings, _MENDS_OWN)
    return with_likest_mistakes(trial, findings, list(mistakes.general(trial.part)), Game)


def _of_rules(rule: Sum) -> list[Finding]:
    trial, misplaced = rule.trial, []
    findings = [*rule_findings.of_sum(rule), *rule_findings.of_ties(rule)]
    if not rule.is_reversed:
        misplaced = list(filter(None, (misplacement(rule, hand) for hand in CLASSES)))
    # A wrong sum or tie spoils every total, and then only a crash is news.
    crashed = [run.text for run in trial.runs if run.symptom]
    findings += _left_over(
        rule, sorted(crashed, key=len) if findings else _inputs(trial), misplaced
    )
    if misplaced:
        findings.append(rule_findings.of_types(rule, misplaced))
    return findings


def _of_size(trial: Trial, run: Run) -> Finding:
    large = trial.run(enlarged(run.text))
    does = "is right" if large.passed else "gives an answer"
    words = f"It fails here, and {does} once there are {FULL_SIZE:,} hands, as in a real input."
    return Finding(run, words, large if large.passed else None, is_assumption=True)


def _at_full_size(trial: Trial) -> list[Finding]:
    """For a solver that takes no fewer hands, which leaves nothing to shrink."""
    texts = trial.affordable(map(enlarged, _inputs(trial)), large=True)
    failure = trial.own if trial.own and trial.own.failed else trial.first_failure(texts)
    return [Finding(failure, "")] if failure else []


def _smaller(lines: tuple[Line, ...]) -> Iterator[tuple[Line, ...]]:
    yield from filter(None, without_runs(lines))
    if 3 < len(lines) <= 8:
        # A comparison that contradicts itself can hide when any one hand is taken away.
        yield from combinations(lines, 2)
    if len(lines) <= 3:
        yield tuple((cards, 10**i) for i, (cards, _) in enumerate(lines))


def _shrunk(trial: Trial, run: Run) -> Run:
    if run.outcome.timed_out and is_large(run.text):
        return run
    lines = shrink(
        lines_of(run.text), _smaller, lambda fewer: trial.run(text_of(fewer)).fails_like(run)
    )
    return trial.run(text_of(lines))


def _failure_without(trial: Trial, text: str, hands: Sequence[str]) -> Run | None:
    classes = set(map(class_of, hands))
    lines = [line for line in lines_of(text) if class_of(line[0]) not in classes]
    return trial.first_failure([text_of(lines)]) if lines else None


def _left_over(rule: Sum, texts: Iterable[str], misplaced: list[Misplaced]) -> list[Finding]:
    """Shrinks what fails without the classes that are known to. Adds to `misplaced` on the way."""
    trial, findings = rule.trial, dict[object, Finding]()
    set_aside = [each.hand for each in misplaced]
    for text in texts:
        while failure := _failure_without(trial, text, set_aside):
            run = _shrunk(trial, failure)
            hands = [cards for cards, _ in lines_of(run.text)]
            if len(hands) in (2, 3) and (found := _misplaced_among(rule, hands)):
                misplaced.append(found)
                set_aside.append(found.hand)
                continue
            is_known = run.symptom in findings
            findings.setdefault(run.symptom, _described(rule, run, hands))
            if is_known or len(hands) > 1:
                return list(findings.values())
            set_aside += hands
    return list(findings.values())


def _misplaced_among(rule: Sum, hands: Sequence[str]) -> Misplaced | None:
    return next(filter(None, (misplacement(rule, hand) for hand in hands)), None)


def _described(rule: Sum, run: Run, hands: list[str]) -> Finding:
    trial = rule.trial
    if not is_large(run.text) and trial.run(enlarged(run.text)).passed and run.symptom:
        return _of_size(trial, run)
    if len(hands) == 1:
        return _of_one_hand(rule, run, hands[0])
    if len(hands) == 2:
        weak, strong = sorted(hands, key=lambda hand: hand_strength(hand, jokers=trial.part == 2))
        tie = WrongTie(weak, strong, rule.order_of(weak, strong))
        low, high = type_in(trial.part, weak), type_in(trial.part, strong)
        if low == high and tie.order in (Order.LEVEL, Order.REVERSED):
            return Finding(run, rule_findings.tie_in_words(tie, trial.part))
        if tie.order is Order.REVERSED:
            return Finding(run, f"It ranks {weak} above {strong}, but {high} beats {low}.")
    return Finding(run, "")


def _of_one_hand(rule: Sum, run: Run, hand: str) -> Finding:
    trial = rule.trial
    if (plain := run_hands(trial, [hand])).passed:
        return Finding(run, "It fails here, and is right once the bid is 1.", plain)
    twin, mended = rule_findings.twin_of(rule, run, hand)
    if not twin:
        return Finding(run, "It fails even on a single hand.")
    words = f"It fails on {hand} alone. {mended} {rule_findings.own_hands_like(trial, hand)}"
    return Finding(
        run, words.strip(), twin, own_without_it=rule_findings.own_without(trial, [hand])
    )
