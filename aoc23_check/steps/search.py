"""The last step gets the one finding of a part, and makes sure of it."""

from aoc23_check.finding import Finding
from aoc23_check.inputs import Form, OwnInput
from aoc23_check.phrases import ending_of, result_of, success_of
from aoc23_check.reading.run import Run
from aoc23_check.steps.days import DAYS
from aoc23_check.steps.obstacles import too_slow
from aoc23_check.trial import Trial


def _size(run: Run) -> int:
    return len(run.text)


def _changes_to(own: OwnInput, accepted: Form) -> str:
    changes = []
    if accepted.line_end != own.form.line_end:
        changes.append("with LF line ends")
    if accepted.final_newlines != own.form.final_newlines:
        changes.append(f"with {'one' if accepted.final_newlines else 'no'} final newline")
    if accepted.encoding != own.form.encoding or own.saved.text.startswith("\ufeff"):
        changes.append("as plain UTF-8, with no byte order mark")
    return " and ".join(changes) or "with no titles, extra spaces or empty lines"


def _fault_of_form(trial: Trial) -> Finding | None:
    """There is one if the user's input does better once it is saved in another way."""
    if not trial.own_input or (twin := trial.run(trial.own.text)).quality <= trial.own.quality:
        return None
    run, own = trial.own, trial.own_input
    small = trial.run(trial.probes[0])
    small_as_saved = trial.run_as(small.text, own.form.applied_to(small.text))
    if small.quality > small_as_saved.quality:
        run, twin = small_as_saved, small
    explanation = [
        "Your program trips over the way in which your input is saved.",
        f"It {success_of(twin)} once the input is saved {_changes_to(own, trial.form)}. "
        "Look at how it reads the lines.",
    ]
    return Finding(run, twin, explanation, when_avoided="once it is saved in that way")


def smallest_failure(trial: Trial) -> Finding | None:
    failures = [run for run in trial.runs if run.failed]
    return Finding(min(failures, key=_size)) if failures else None


def _bad_ending(trial: Trial) -> Finding | None:
    """It is no fault of a program that the sandbox refuses what it does after each answer."""
    may_be_refused = trial.request.sandbox and trial.common_crash
    for run in sorted(trial.runs, key=_size):
        is_excused = may_be_refused and run.outcome.denial
        if run.passed and not run.outcome.finished and not is_excused:
            words = f"Your program prints the right answer, and then {ending_of(run.outcome)}."
            return Finding(run, explanation=[words], is_assumption=True)
    return None


def _varies(first: Run, second: Run) -> Finding:
    explanation = [
        f"The answer varies: on one and the same input, your program {result_of(first)} "
        f"in one run, and {result_of(second)} in another.",
        "Look for something that is kept between runs, such as a global total, or that is "
        "left to chance, such as the order of a set.",
    ]
    return Finding(first if first.failed else second, explanation=explanation)


def _unsteadiness_of(trial: Trial, finding: Finding) -> Finding | None:
    """Runs the failure and its twin again. If one of them differs, nothing else can be said."""
    if finding.run.is_slow:
        return too_slow(trial, finding.run.outcome)
    for first in filter(None, [finding.run, finding.twin]):
        second = trial.repeat(first)
        if first.outcome.timed_out != second.outcome.timed_out:
            return too_slow(trial, (first if first.outcome.timed_out else second).outcome)
        if second.is_judged and (second.got, second.symptom) != (first.got, first.symptom):
            return _varies(first, second)
    return None


def search(trial: Trial) -> Finding | None:
    day = DAYS[trial.request.day]
    finding = _fault_of_form(trial) or day.find_fault(trial) or smallest_failure(trial)
    finding = finding or _bad_ending(trial)
    return finding and (_unsteadiness_of(trial, finding) or finding)


def in_passing(trial: Trial, searched: Trial) -> Finding | None:
    """Judges a part by the runs that were made for the other, whose fault a later crash is."""
    for run in searched.runs:
        if not run.outcome.timed_out:  # its time may have been cut short
            trial.run(run.text)
    return smallest_failure(trial)
