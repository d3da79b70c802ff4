"""Learns how a solver wants its input and where it gives its answers, before it is judged."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from aoc23._debug.running.find_answer import Reader, Sample, find_readers
from aoc23._debug.running.inputs import NONSENSE, Form, OwnInput, Saved, is_large
from aoc23._debug.running.outcome import Outcome
from aoc23._debug.running.printout import numbers_differ, values_in
from aoc23._debug.running.runner import Runner, Solver

_FORMS = [Form("\n", 1), Form("\n", 0), Form("\r\n", 0), Form("\r\n", 1)]
_FEWEST_PROBES = 3


class Task(NamedTuple):
    """A solver, and what is asked of it."""

    runner: Runner
    solver: Solver
    solve: Callable[[str], tuple[int, int]]  # gives the right answers
    parts: Sequence[int]
    own: OwnInput | None
    own_answer: int | None  # the solver's, if the user gave it

    def sample(self, text: str, given: Saved) -> Sample:
        lines = text.splitlines()
        sizes = len(lines), len(lines) - 1, len(lines[0])
        return Sample(self.runner.outcome(self.solver, given), self.solve(text), sizes)


class Setup(NamedTuple):
    form: Form  # in which the solver does best
    readers: Mapping[int, Reader]  # for each part that it answers
    probes: Sequence[str]  # the inputs that showed this
    reads_input: bool


def _best_form(task: Task, texts: Sequence[str]) -> Form:
    """The first in which the right answers are printed, or failing that in which it finishes."""
    forms = _FORMS
    if own := task.own:
        other_ending = own.form._replace(final_newlines=0 if own.form.final_newlines else 1)
        forms, texts = [own.form, other_ending, *_FORMS[:2]], [own.tidy]
    for text in texts:
        scores = {}
        for form in forms:
            outcome, answers, _ = task.sample(text, form.applied_to(text))
            printed = sum(answers[part - 1] in values_in(outcome) for part in task.parts)
            scores[form] = printed, outcome.finished
            if scores[form] == (len(task.parts), True) or outcome.timed_out:
                break
        if any(max(scores.values())) or task.runner.is_out_of_time():
            return max(scores, key=scores.__getitem__)
    return forms[0]


def _probed(task: Task, form: Form, texts: Sequence[str]) -> dict[str, Sample]:
    """The large ones are only for a solver that takes no others."""
    probes, finished = {}, list[Outcome]()
    for text in texts:
        if is_large(text) and finished:
            break
        probes[text] = sample = task.sample(text, form.applied_to(text))
        if sample.outcome.finished and not is_large(text):
            finished.append(sample.outcome)
        is_silent = finished and not any(map(values_in, finished))
        if len(probes) >= _FEWEST_PROBES and (is_silent or task.runner.is_out_of_time()):
            break
    return probes


def calibrate(task: Task, texts: Sequence[str]) -> Setup:
    """`texts` are easy inputs with unmistakable answers, the small ones first."""
    runner, own = task.runner, task.own
    form, samples = _best_form(task, texts), []
    if own:
        given = form.applied_to(own.tidy) if task.own_answer is None else own.saved
        samples.append(task.sample(own.tidy, given))
    probes = _probed(task, form, texts)
    first, *others = probes.values()
    usual, repeat = first.outcome, runner.run(task.solver, form.applied_to(texts[0]))
    samples += [*others, first, first._replace(outcome=repeat)]

    follows_input = any(numbers_differ(sample.outcome, usual, repeat) for sample in samples)
    reads_input = follows_input
    if not reads_input:
        nonsense = runner.run(task.solver, NONSENSE)
        reads_input = nonsense.symptom != usual.symptom or numbers_differ(nonsense, usual, repeat)
    readers = {}
    if follows_input or usual.returned or task.own_answer is not None:
        readers = find_readers(task.parts, samples, task.own_answer)
    return Setup(form, readers, list(probes), reads_input)
