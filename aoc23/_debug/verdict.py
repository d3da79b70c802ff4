"""From a solver to a verdict: hook it up, calibrate, search, and weigh what was found."""

from contextlib import suppress

from aoc23._debug import cures
from aoc23._debug.calibration import UnusableError, calibrate
from aoc23._debug.day import Finding, Findings
from aoc23._debug.days import DAYS
from aoc23._debug.own import Form, OwnInput
from aoc23._debug.project import hook_up
from aoc23._debug.report import Report, account_of
from aoc23._debug.scratch import Scratch, TooLargeError, folders_to_copy
from aoc23._debug.solver import Command, Function
from aoc23._debug.trial import Clock, Run, Trial, VariesError
from aoc23._solve import solve

_ALWAYS = "It fails in this way on every input that was tried."
_NO_EVIDENCE = "No change that was tried mends it, and no known mistake fits its answers."


def examine(
    day: int, part: int, solver: Function | list[str], own: OwnInput | None, timeout: float | None
) -> Report:
    clock = Clock(f"Checking day {day}, part {part}", timeout)
    if isinstance(solver, Function):
        return _judge(Trial(day, part, solver, clock, own))

    def judge_in(scratch: Scratch) -> Report:
        with scratch:
            command, found = hook_up(day, solver, scratch, own, clock)
            return _judge(Trial(day, part, command, clock, found))

    reports = []
    for root in dict.fromkeys(folders_to_copy(own.path if own else None)):
        with suppress(TooLargeError):
            reports.append(judge_in(Scratch(root)))
            # A wider copy is worth a try only if the program may have missed a file.
            if reports[-1].verdict != "unusable" or not reports[-1].error:
                return reports[-1]
    if reports:
        return reports[0]
    if own and own.path and not Command(solver, Scratch(None)).takes_a_name:
        return refusal(day, part, cures.TOO_LARGE)
    return judge_in(Scratch(None))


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
        spoiled = not trial.own or not trial.as_saved or trial.as_saved.failed
        spoiled |= bool(trial.as_saved and error.runs[0].given == trial.as_saved.given)
        verdict, found = "wrong" if spoiled else "fragile", Findings([_variation(*error.runs)])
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
