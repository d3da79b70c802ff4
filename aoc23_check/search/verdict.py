"""From the findings of the search in one part to its verdict."""

from collections.abc import Iterator
from dataclasses import replace

from aoc23_check.answers.trial import Run, Trial
from aoc23_check.report.result import Verdict
from aoc23_check.search.days import Day
from aoc23_check.search.faults import EndsBadly, TripsOverForm, Unexplained, Varies
from aoc23_check.search.finding import Finding
from aoc23_check.search.obstacles import TooSlow
from aoc23_check.search.side_by_side import differences

_MOST_FINDINGS = 3  # more would bury the first


def fault_of_form(trial: Trial) -> Iterator[Finding]:
    """Yields a finding if the user's input does better once it is saved in another way."""
    own = trial.setup.own_input
    run = trial.own_run_as_saved
    twin = trial.own_run
    if not own or not run or not twin or twin.quality <= run.quality:
        return
    small = trial.run(trial.setup.probes[0])
    small_as_saved = trial.run_as(small.text, own.form.applied_to(small.text))
    fault = TripsOverForm(own.form, trial.setup.form)
    if small.quality > small_as_saved.quality:
        yield Finding(fault, small_as_saved, small)
    else:
        yield Finding(fault, run, twin)


def _with_twin(day: Day, trial: Trial, finding: Finding) -> Finding:
    """If the search has made no fair twin, the most similar fair run that passed stands in."""
    if finding.twin:
        if not finding.twin.passed or day.is_fair_twin(finding, finding.twin, trial):
            return finding
        # The fault was described by its difference from that twin.
        finding = replace(finding, fault=Unexplained(), own_without_it=None)
    text = finding.run.text
    passed = [run for run in trial.runs if run.passed and len(run.text) <= 2 * len(text)]
    alike = [run for run in passed if differences(text, run.text)]
    alike.sort(key=lambda run: len(differences(text, run.text)))
    if finding.cause:  # only then can a twin of another size be shown not to be lucky
        alike += sorted(passed, key=lambda run: len(run.text))
    fair = (run for run in alike if day.is_fair_twin(finding, run, trial))
    return replace(finding, twin=next(fair, None))


def _ends_badly(trial: Trial, run: Run, in_sandbox: bool) -> bool:
    """It is no fault of a program that the sandbox refuses what it does after each answer."""
    is_excused = in_sandbox and trial.setup.common_crash and run.outcome.was_refused
    return run.passed and not run.outcome.finished and not is_excused


def completed(day: Day, trial: Trial, findings: list[Finding], in_sandbox: bool) -> list[Finding]:
    """Gives each finding a twin, and adds one for any failure that the search left out."""
    runs = sorted(trial.runs, key=lambda run: len(run.text))
    if not findings:
        findings = [Finding(Unexplained(), run) for run in runs if run.failed][:1]
    findings = [_with_twin(day, trial, finding) for finding in findings]
    ends_badly = next((run for run in runs if _ends_badly(trial, run, in_sandbox)), None)
    if ends_badly:
        findings.append(Finding(EndsBadly(), ends_badly, is_assumption=True))
    return findings[:_MOST_FINDINGS]


def _too_slow(run: Run) -> Finding:
    return Finding(TooSlow(run.outcome.time_limit), run)


def confirmed(trial: Trial, findings: list[Finding]) -> list[Finding]:
    """Runs each failure and its twin again. If one of them differs, nothing else can be said."""
    if findings and findings[0].run.is_slow:
        return [_too_slow(findings[0].run)]
    for finding in findings:
        if finding.run.outcome.exception == RecursionError.__name__:
            continue  # for a function, that also depends on how deep our own calls are
        for first in filter(None, [finding.run, finding.twin]):
            second = trial.repeat(first)
            if first.outcome.timed_out != second.outcome.timed_out:
                return [_too_slow(first if first.outcome.timed_out else second)]
            if second.is_judged and (second.got, second.symptom) != (first.got, first.symptom):
                return [Finding(Varies(first, second), first if first.failed else second)]
    return findings


def verdict_on(trial: Trial, findings: list[Finding]) -> Verdict:
    if not findings:
        return Verdict.RIGHT
    if trial.own_run_as_saved:
        return Verdict.WRONG if trial.own_run_as_saved.failed else Verdict.FRAGILE
    is_fragile = all(finding.is_assumption for finding in findings)
    return Verdict.FRAGILE if is_fragile else Verdict.WRONG
