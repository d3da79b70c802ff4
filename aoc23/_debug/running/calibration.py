"""Learns how a solver wants its input and where it gives its answer, before it is judged."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from aoc23._debug.day import Day, Finding
from aoc23._debug.own import FORMS, Form
from aoc23._debug.running.find_answer import Reader, Sample, gist, learn
from aoc23._debug.running.function import Command, Function
from aoc23._debug.running.outcome import Output
from aoc23._debug.running.runner import Clock, Run, Trial

_NO_PUZZLE = "?\n"


class UnusableError(Exception):
    """The input does not reach the solver, or no answer comes out. `run` shows it."""

    def __init__(self, run: Run, *, heeds: bool) -> None:
        self.run, self.heeds = run, heeds


def heeds_input(
    clock: Clock, solver: Function | Command, usual: Output, repeat: Callable[[], Output]
) -> bool:
    """Whether nonsense in place of the input changes more than a repeat of the usual run does."""
    changed = clock.run(solver, _NO_PUZZLE)
    if changed.crash != usual.crash:
        return True
    numbers = gist(usual.streams)
    return gist(changed.streams) != numbers and gist(repeat().streams) == numbers


class _Fit(NamedTuple):
    """How the solver does in one form."""

    form: Form
    reader: Reader | None
    own: Run | None
    probes: list[Run]
    is_perfect: bool  # on one whole group of probes

    @property
    def merit(self) -> tuple[int, ...]:
        if self.own:
            return (self.own.grade,)
        return self.is_perfect, sum(run.grade for run in self.probes)


def _sample(trial: Trial, run: Run, output: Output) -> Sample:
    lines, other_part = run.text.splitlines(), trial.answers_to(run.text)[2 - trial.part]
    sizes = len(lines), len(lines) - 1, len(lines[0])
    return Sample(output.streams, not output.trouble, run.expected, other_part, sizes)


def _look_alike(runs: list[Run]) -> bool:
    looks = [(run.output.crash, gist(run.output.streams)) for run in runs if run.output]
    return len(looks) > 1 and all(look == ("", looks[0][1]) for look in looks)


def _fit(trial: Trial, day: Day, form: Form, own: str | None, given: str | None = None) -> _Fit:
    trial.form = form
    own_runs = [trial.run(own, given)] if own else []
    probes: list[Run] = []
    perfect = False
    for large in (False, True):
        # The user's own input alone decides between forms, so the other forms need few probes.
        for group in islice(day.probes(own, large), 1 if own and not given else None):
            tried = []
            for run in map(trial.run, group):
                tried.append(run)
                if not run.output or run.output.timed_out or not any(run.output.streams):
                    break
            probes += tried
            seen = [_sample(trial, run, run.output) for run in own_runs + probes if run.output]
            trial.adopt(learn(seen, trial.part))
            probes = [trial.run(run.text) if run.output else run for run in probes]
            perfect = sum(run.passed for run in probes[-len(tried) :]) == len(group)
            if perfect or _look_alike(own_runs + probes):
                break
        hangs = all(run.crash == "timed out" for run in probes)
        if perfect or hangs or _look_alike(probes) or sum(r.got is not None for r in probes) > 1:
            break
    return _Fit(form, trial.reader, trial.run(own, given) if own else None, probes, perfect)


def _require_input_to_matter(trial: Trial, fit: _Fit) -> None:
    first = fit.own or fit.probes[0]
    if any(run.passed for run in fit.probes) or not first.output:
        return

    def repeat() -> Output:
        return trial.clock.run(trial.solver, first.given, first.form.encoding)

    varied = len({run.crash for run in [first, *fit.probes]}) > 1
    if not varied and not heeds_input(trial.clock, trial.solver, first.output, repeat):
        raise UnusableError(fit.probes[0], heeds=False)


def calibrate(trial: Trial, day: Day) -> list[Finding]:
    """Settles the trial's form and reader. A form that spoils the user's answer is a finding."""
    own = trial.own
    tidy = day.tidy(own.reading) if own else None
    first = best = _fit(trial, day, trial.form, tidy, own.text if own else None)
    trial.as_saved = first.own
    runs = [run for run in [first.own, *first.probes] if run and run.output]
    failures = [run for run in runs if run.failed and run.crash != "timed out"]
    if failures and first.reader and not first.reader.constant:
        for run in [failures[-1], *runs[: runs[0].passed]]:
            trial.confirm(run)
    may_be_the_form = runs[0].crash not in ("", "silence", "timed out")
    if not may_be_the_form:
        _require_input_to_matter(trial, first)

    if first.own.failed if first.own else not first.is_perfect:
        other_ending = first.form._replace(ending="" if first.form.ending else first.form.line_end)
        for form in dict.fromkeys([other_ending, *FORMS[:2]] if own else FORMS[1:]):
            fit = _fit(trial, day, form, tidy)
            best = max(best, fit, key=lambda each: each.merit)
            if best.own.passed if best.own else best.is_perfect:
                break
    trial.form = best.form
    trial.adopt(best.reader)
    trial.own_run = best.own
    if may_be_the_form:
        _require_input_to_matter(trial, best)
    if best.reader is None:
        for silent in (run for run in best.probes if run.crash == "silence"):
            raise UnusableError(silent, heeds=True)
    return [_fault_of_form(first, best)] if own and best is not first else []


def _fault_of_form(saved: _Fit, better: _Fit) -> Finding:
    grades = {run.text: run.grade for run in better.probes}
    shown = (run for run in saved.probes if run.failed and run.grade < grades.get(run.text, 0))
    does = "is right" if better.own and better.own.passed else "gives an answer"
    return Finding(
        next(shown, saved.own or saved.probes[0]),
        f"It trips over the way that your input is saved: it {does} once that is saved with "
        f"{better.form.differences_from(saved.form)}. Check how it splits the text into lines.",
    )
