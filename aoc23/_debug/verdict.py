"""From the runs of one part to its report."""

from collections.abc import Iterator
from dataclasses import replace

from aoc23._debug import unusable
from aoc23._debug.finding import Finding, likest_pass
from aoc23._debug.running.calibration import Setup, Task
from aoc23._debug.running.inputs import is_large
from aoc23._debug.running.trial import Run, Trial
from aoc23._text import clipped, count_of

_REPEATS = 2


def of_form(task: Task, setup: Setup, trial: Trial, as_saved: Run) -> Iterator[Finding]:
    """If the user's input does better once it is saved in another way."""
    own, tidy = task.own, trial.own
    if not own or not tidy or tidy.grade <= as_saved.grade:
        return
    run, twin = as_saved, tidy
    small = trial.run(setup.probes[0])
    small_as_saved = trial.run_as(small.text, own.form.applied_to(small.text))
    if small.grade > small_as_saved.grade:
        run, twin = small_as_saved, small
    explanation = (
        f"It trips over the way that your input is saved: it {'is right' if tidy.passed else 'gives an answer'} "
        f"once that has {setup.form.differences_from(own.form)}. Check how it reads the lines."
    )
    yield Finding(run, explanation, twin if twin.passed else None)


def completed(trial: Trial, findings: list[Finding]) -> list[Finding]:
    """No failure goes unreported, and each gets a twin and some words if it has none."""
    runs = sorted(trial.runs, key=lambda run: len(run.text))
    failed = [run for run in runs if run.failed]
    if failed and not findings:
        findings = [Finding(failed[0], "")]
    complete = []
    for finding in findings:
        words = (
            f"It failed on {len(failed)} of the {count_of(len(runs), 'input')} that it was given."
        )
        twin = finding.twin or likest_pass(trial, finding.run)
        complete.append(replace(finding, explanation=finding.explanation or words, twin=twin))
    for run in runs:
        if run.passed and not run.outcome.finished:
            words = "It gives the right answer, but does not end well."
            return [*complete, Finding(run, words, is_assumption=True)]
    return complete


def confirmed(trial: Trial, findings: list[Finding]) -> list[Finding]:
    """Each failure and twin is run again. If one differs, nothing else can be said."""
    for first in [run for finding in findings for run in (finding.run, finding.twin) if run]:
        for _ in range(1 if is_large(first.text) or first.outcome.timed_out else _REPEATS):
            second = trial.repeat(first)
            if (second.got, second.symptom) != (first.got, first.symptom):
                explanation = (
                    f"Its answer varies: on one and the same input it {'was right' if first.passed else first.account}, "
                    f"and then {'was right' if second.passed else second.account}. Look for state that is kept between "
                    "runs, such as a global total, or for chance, such as the order of a set."
                )
                return [Finding(first if first.failed else second, explanation)]
    return findings


def weighed(findings: list[Finding], as_saved: Run | None) -> tuple[str, list[Finding]]:
    if not findings:
        return "right", []
    first = findings[0].run
    if first.outcome.timed_out and is_large(first.text):
        return "unusable", [Finding(first, unusable.TOO_SLOW)]
    is_wrong = as_saved.failed if as_saved else not all(each.is_assumption for each in findings)
    return "wrong" if is_wrong else "fragile", findings


def notes_on(task: Task, setup: Setup, trial: Trial, verdict: str) -> Iterator[str]:
    """What was tried, where the answer was read, and any doubt about that."""
    if verdict == "right":
        yield f"It passed all {count_of(len(trial.runs), 'input')}."
    if trial.cut_short:
        yield "It is slow, so the search was cut short."
    if len(task.parts) > len(setup.readers) == 1:
        yield f"Only one answer was found, and it follows this part best. To judge part {3 - trial.part}, name that."
    # A right answer to the user's input is not given away.
    runs = [
        run
        for run in trial.runs
        if not (run.passed and trial.own and run.expected == trial.own.expected)
    ]
    shown = next((run for run in runs if run.number), None)
    if not trial.reader:
        yield "No answer was found in what it printed, so only its crashes were looked into."
    elif shown and shown.number and not shown.outcome.returned:
        yield from _on_reading(shown, trial, verdict)


def _on_reading(run: Run, trial: Trial, verdict: str) -> Iterator[str]:
    if run.number and run.number.cell:
        yield f"The answer is read from {run.number.cell}."
    elif run.number and verdict != "right":
        yield f'The answer is read from lines like "{clipped(run.number.line, 60)}".'
    if trial.reader and not trial.reader.is_certain and verdict != "right":
        yield "If that is the wrong number, --answer settles it."
