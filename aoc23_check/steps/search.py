"""Gets the one finding of a part, makes sure of it, and decides the verdict."""

from dataclasses import replace

from aoc23_check.finding import Finding
from aoc23_check.report.report import Verdict
from aoc23_check.steps.days import Day
from aoc23_check.steps.faults import EndsBadly, TripsOverForm, Unexplained, Varies
from aoc23_check.steps.obstacles import TooSlow
from aoc23_check.steps.side_by_side import differences
from aoc23_check.trial import Run, Trial


def _size(run: Run) -> int:
    return len(run.text)


def _fault_of_form(trial: Trial) -> Finding | None:
    """There is one if the user's input does better once it is saved in another way."""
    own = trial.setup.own_input
    run = trial.own_run_as_saved
    twin = trial.own_run
    if not own or not run or not twin or twin.quality <= run.quality:
        return None
    small = trial.run(trial.setup.probes[0])
    small_as_saved = trial.run_as(small.text, own.form.applied_to(small.text))
    fault = TripsOverForm(own.form, trial.setup.form)
    if small.quality > small_as_saved.quality:
        return Finding(fault, small_as_saved, small)
    return Finding(fault, run, twin)


def _with_twin(day: Day, trial: Trial, finding: Finding) -> Finding:
    """If the search has made no fair twin, the most similar fair run that passed stands in."""
    if finding.twin:
        if not finding.twin.passed or day.is_fair_twin(finding, finding.twin, trial):
            return finding
        # The fault was described by its difference from that twin.
        finding = replace(finding, fault=Unexplained(), mends_own_input=False)
    text = finding.run.text
    passed = [run for run in trial.runs if run.passed and len(run.text) <= 2 * len(text)]
    alike = [run for run in passed if differences(text, run.text)]
    alike.sort(key=lambda run: len(differences(text, run.text)))
    if finding.cause:  # only then can a twin of another size be shown not to be lucky
        alike += sorted(passed, key=_size)
    fair = (run for run in alike if day.is_fair_twin(finding, run, trial))
    return replace(finding, twin=next(fair, None))


def smallest_failure(trial: Trial) -> Finding | None:
    failures = [run for run in trial.runs if run.failed]
    return Finding(Unexplained(), min(failures, key=_size)) if failures else None


def _bad_ending(trial: Trial, in_sandbox: bool) -> Finding | None:
    """It is no fault of a program that the sandbox refuses what it does after each answer."""
    may_be_refused = in_sandbox and trial.setup.common_crash
    for run in sorted(trial.runs, key=_size):
        is_excused = may_be_refused and run.outcome.refusal
        if run.passed and not run.outcome.finished and not is_excused:
            return Finding(EndsBadly(), run, is_assumption=True)
    return None


def _too_slow(run: Run) -> Finding:
    return Finding(TooSlow(run.outcome.limit), run)


def _confirmed(trial: Trial, finding: Finding) -> Finding:
    """Runs the failure and its twin again. If one of them differs, nothing else can be said."""
    if finding.run.is_slow:
        return _too_slow(finding.run)
    for first in filter(None, [finding.run, finding.twin]):
        second = trial.repeat(first)
        if first.outcome.timed_out != second.outcome.timed_out:
            return _too_slow(first if first.outcome.timed_out else second)
        if second.is_judged and (second.got, second.symptom) != (first.got, first.symptom):
            return Finding(Varies(first, second), first if first.failed else second)
    return finding


def search(day: Day, trial: Trial, in_sandbox: bool) -> Finding | None:
    finding = _fault_of_form(trial) or day.find_fault(trial) or smallest_failure(trial)
    finding = _with_twin(day, trial, finding) if finding else _bad_ending(trial, in_sandbox)
    return finding and _confirmed(trial, finding)


def verdict_on(trial: Trial, finding: Finding | None) -> Verdict:
    if not finding:
        return Verdict.RIGHT
    if trial.own_run_as_saved:
        return Verdict.WRONG if trial.own_run_as_saved.failed else Verdict.FRAGILE
    return Verdict.FRAGILE if finding.is_assumption else Verdict.WRONG
