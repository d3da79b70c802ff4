"""From the findings for one part to its verdict."""

from collections.abc import Iterator

from aoc23._debug.finding import Finding
from aoc23._debug.running.trial import Run, Trial
from aoc23._debug.side_by_side import differences
from aoc23._text import clipped

_MOST_FINDINGS = 3  # more would bury the first


def of_form(trial: Trial) -> Iterator[Finding]:
    """If the user's input does better once it is saved in another way."""
    own, run, twin = trial.task.own, trial.as_saved, trial.own
    if not own or not run or not twin or twin.grade <= run.grade:
        return
    words = (
        f"It trips over the way that your input is saved: it {twin.success} once that has "
        f"{trial.setup.form.differences_from(own.form)}. Check how it reads the lines."
    )
    small = trial.run(trial.setup.probes[0])
    small_as_saved = trial.run_as(small.text, own.form.applied_to(small.text))
    if small.grade > small_as_saved.grade:
        run, twin = small_as_saved, small
    yield Finding(run, words, twin)


def _twin_of(trial: Trial, finding: Finding) -> Run | None:
    """Its own, or else the likest of the runs so far that passed."""
    run = finding.run
    if finding.twin and finding.twin.passed:
        return finding.twin
    alike = (each for each in trial.runs if each.passed and len(each.text) == len(run.text))
    return min(
        alike, key=lambda each: len(differences(run.text, each.text) or run.text), default=None
    )


def completed(trial: Trial, findings: list[Finding]) -> Iterator[Finding]:
    """No failure goes unreported, and each gets some words, and a twin if there is one."""
    runs = sorted(trial.runs, key=lambda run: len(run.text))
    failed = [run for run in runs if run.failed]
    for finding in findings[:_MOST_FINDINGS] or map(Finding, failed[:1]):
        alike = sum(run.fails_like(finding.run) for run in failed)
        did = "gave a wrong number" if finding.run.number else "ended as below"
        words = f"It {did} on {alike} of the {len(runs)} inputs tried."
        twin = _twin_of(trial, finding)
        yield finding._replace(explanation=finding.explanation or words, twin=twin)
    if late := next((run for run in runs if run.passed and not run.outcome.finished), None):
        yield Finding(late, "It gives the right answer, but does not end well.", is_assumption=True)


def confirmed(trial: Trial, findings: list[Finding]) -> list[Finding]:
    """Each failure and twin is run again. If one differs, nothing else can be said."""
    for finding in findings:
        if "RecursionError" in finding.run.outcome.trouble:
            continue  # for a function, that also depends on how deep our own calls are
        for first in filter(None, [finding.run, finding.twin]):
            second = trial.run_as(first.text, first.given, afresh=True)
            if (second.got, second.symptom) != (first.got, first.symptom):
                explanation = (
                    f"Its answer varies: on one and the same input it {first.account}, and then "
                    f"{second.account}. Look for state that is kept between runs, such as a global "
                    "total, or for chance, such as the order of a set."
                )
                return [Finding(first if first.failed else second, explanation)]
    return findings


def weighed(trial: Trial, findings: list[Finding]) -> str:
    if not findings:
        return "right"
    if trial.as_saved:
        return "wrong" if trial.as_saved.failed else "fragile"
    return "fragile" if all(finding.is_assumption for finding in findings) else "wrong"


def notes_on(trial: Trial, verdict: str) -> Iterator[str]:
    """What was tried, and where the answer was read."""
    if verdict == "right":
        yield f"It passed all {len(trial.runs)} inputs."
    if trial.cut_short:
        yield "It is slow, so the search was cut short."
    if len(trial.task.parts) > len(trial.setup.readers) == 1:
        yield "Only one answer was found, and this part fits it best; you can name the other."
    if not trial.reader:
        yield "No number could be taken for this part's answer, so only its crashes were examined."
    else:
        yield from _on_reading(trial, trial.reader.is_certain)


def _on_reading(trial: Trial, is_certain: bool) -> Iterator[str]:
    # A right answer to the user's input is not to be given away.
    shown = (run for run in trial.runs if run.failed or run is not trial.own)
    number = next((run.number for run in shown if run.number and not run.outcome.returned), None)
    if number and number.cell:
        yield f"The answer is read from {number.cell}."
    if number and not is_certain:
        line = clipped(number.line, 60)
        yield f'The answer is read from lines like "{line}". If that is wrong, --answer settles it.'
