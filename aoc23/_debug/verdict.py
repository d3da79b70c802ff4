"""From a solver to a verdict: hook it up, calibrate, search, and weigh what was found."""

import os

from aoc23._debug import cures
from aoc23._debug.day import Finding, Findings
from aoc23._debug.days import DAYS
from aoc23._debug.own import Form, OwnInput
from aoc23._debug.report import Report, account_of
from aoc23._debug.running.calibration import UnusableError, calibrate
from aoc23._debug.running.find_input import hook_up
from aoc23._debug.running.function import Function
from aoc23._debug.running.project_copy import Scratch
from aoc23._debug.running.project_files import layouts, located
from aoc23._debug.running.runner import Clock, Run, Trial, VariesError
from aoc23._solve import solve

_ALWAYS = "It fails in this way on every input that was tried."
_NO_EVIDENCE = "No change that was tried mends it, and no known mistake fits its answers."


def examine(
    day: int, part: int, solver: Function | list[str], own: OwnInput | None, timeout: float | None
) -> Report:
    clock = Clock(f"Checking day {day}, part {part}", timeout)
    if isinstance(solver, Function):
        return _judge(Trial(day, part, solver, clock, own))

    named = [located(word) for word in solver[1:] if os.path.isfile(word)]
    reports = []
    for layout in layouts([*named, *([own.path] if own and own.path else [])]):
        with Scratch(layout) as scratch:
            command, found = hook_up(day, solver, scratch, own, clock)
            reports.append(_judge(Trial(day, part, command, clock, found)))
        if reports[-1].verdict != "unusable":
            return reports[-1]
        # A wider copy is worth a try only if the program may have missed a file.
        if not reports[-1].error or reports[-1].findings[0].run.crash == "timed out":
            break
    return reports[0]


def refusal(day: int, part: int, cure: str) -> Report:
    """For a solver that was never run."""
    text = next(DAYS[day].probes(None, False))[0]
    run = Run(text, text, Form(), solve(day, text)[part - 1])
    return Report(day, part, "unusable", [Finding(run, cure)])


def _judge(trial: Trial) -> Report:
    try:
        verdict, found = _weigh(trial)
    except UnusableError as error:
        cure = cures.wrapper_for(trial, error.run) or cures.cure_for(trial, error)
        verdict, found = "unusable", Findings([Finding(error.run, cure)])
    except VariesError as error:
        finding = _variation(*error.runs)
        if trial.as_saved and finding.run.given == trial.as_saved.given:
            trial.as_saved = finding.run
        verdict = "fragile" if trial.as_saved and trial.as_saved.passed else "wrong"
        found = Findings([finding])
    passed = next((run for run in trial.runs if run.passed), None)
    return Report(
        trial.day,
        trial.part,
        verdict,
        found.each,
        found.summary,
        trial.own,
        trial.as_saved if verdict != "unusable" else None,
        passed,
        trial.clock.runs,
        trial.cut_short,
    )


def _variation(first: Run, second: Run) -> Finding:
    return Finding(
        first if first.failed else second,
        f"Its answer varies: on one and the same input it first {account_of(first)}, and then "
        f"{account_of(second)}. So no rule can be read off it. Look for state that is kept between "
        "runs, such as a global total, or for chance, such as the order of a set.",
    )


def _weigh(trial: Trial) -> tuple[str, Findings]:
    day = DAYS[trial.day]
    of_form = calibrate(trial, day)
    smallest = min(trial.runs, key=lambda run: len(run.text))
    if not any(run.passed for run in trial.runs) and cures.wrapper_for(trial, smallest):
        raise UnusableError(smallest, heeds=True)
    searched = day.search(trial)
    findings = of_form + searched.each

    runs = sorted(trial.runs, key=lambda run: len(run.text))
    if not findings:  # no failure may go unreported, even if nothing can be said of it
        findings += [Finding(r, "") for r in runs if r.failed][:1]
    if findings and findings[0].run.is_large and findings[0].run.crash == "timed out":
        return "unusable", Findings([Finding(findings[0].run, cures.TOO_SLOW)])
    for index, finding in enumerate(findings):
        if finding.run.form == trial.form:
            trial.confirm(finding.run)
        if not finding.explanation:
            everywhere = all(run.fails_like(finding.run) for run in runs) and finding.run.crash
            findings[index] = finding._replace(explanation=_ALWAYS if everywhere else _NO_EVIDENCE)
    for run in [run for run in runs if run.passed and run.output and run.output.trouble][:1]:
        ends_badly = "It prints the right answer, but does not end well after that."
        findings.append(Finding(run, ends_badly, is_assumption=True))

    breaks_rules = not all(finding.is_assumption for finding in findings)
    is_wrong = trial.as_saved.failed if trial.as_saved else breaks_rules
    verdict = "wrong" if is_wrong else "fragile" if findings else "right"
    return verdict, Findings(findings, searched.summary)
