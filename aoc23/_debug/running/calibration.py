"""Learns how a solver wants its input and where it gives its answers, before it is judged."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from aoc23._debug.running.find_answer import Reader, Sample, find_readers, reader_for
from aoc23._debug.running.inputs import NONSENSE, Form, OwnInput, Saved, is_large
from aoc23._debug.running.printout import differs, numbers_differ, values_in
from aoc23._debug.running.runner import Runner, Solver

_FORMS = [Form("\n", 1), Form("\n", 0), Form("\r\n", 0), Form("\r\n", 1)]


@dataclass(frozen=True)
class Task:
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


def _best_form(task: Task, groups: Sequence[Sequence[str]]) -> Form:
    """The first in which the right answers are printed, or failing that in which it finishes."""
    forms, texts = _FORMS, [group[-1] for group in groups]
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
        if any(max(scores.values())):
            return max(scores, key=scores.__getitem__)
    return forms[0]


def _is_right_on(samples: Iterable[Sample], readers: Mapping[int, Reader]) -> bool:
    for outcome, answers, _ in samples:
        for part, reader in readers.items():
            number = reader.read(outcome, answers[part - 1])
            if not number or number.value != answers[part - 1]:
                return False
    return bool(readers)


def _readers(
    task: Task, samples: Sequence[Sample], usual: Sample, repeat: Sample
) -> Mapping[int, Reader]:
    if task.own_answer is not None:
        reader = reader_for(task.own_answer, task.parts[0], samples)
        return {task.parts[0]: reader} if reader else {}
    for outcome, _, _ in samples:
        if outcome.returned or numbers_differ(outcome, usual.outcome, lambda: repeat.outcome):
            return find_readers(task.parts, samples, repeat, usual)
    return {}  # no number follows the input


def calibrate(task: Task, groups: Sequence[Sequence[str]]) -> Setup:
    """`groups` hold easy inputs. Each meets other assumptions, and the last are of full size."""
    runner, own = task.runner, task.own
    as_saved = [task.sample(own.tidy, own.saved)] if own else []
    form = _best_form(task, groups)
    if own and task.own_answer is None:
        as_saved = [task.sample(own.tidy, form.applied_to(own.tidy))]
    first = form.applied_to(groups[0][0])
    usual = task.sample(groups[0][0], first)
    repeat = usual._replace(outcome=runner.repeat(task.solver, first))

    probes: dict[str, Sample] = {}
    for group in groups:
        if is_large(group[0]) and any(probe.outcome.finished for probe in probes.values()):
            break
        probes |= {text: task.sample(text, form.applied_to(text)) for text in group}
        samples = [*as_saved, *probes.values()]
        readers = _readers(task, samples, usual, repeat)
        if _is_right_on(samples[-len(group) :], readers) or _is_hopeless(task, samples):
            break

    outcomes = [sample.outcome for sample in samples]
    reads_input = any(differs(each, usual.outcome, lambda: repeat.outcome) for each in outcomes)
    if not reads_input:
        nonsense = runner.repeat(task.solver, NONSENSE)
        reads_input = differs(nonsense, usual.outcome, lambda: repeat.outcome)
    return Setup(form, readers, list(probes), reads_input)


def _is_hopeless(task: Task, samples: Sequence[Sample]) -> bool:
    """More probes would show nothing new, or take too long."""
    outcomes = [sample.outcome for sample in samples]
    is_silent = all(outcome.finished and not values_in(outcome) for outcome in outcomes)
    never_ends = all(outcome.timed_out for outcome in outcomes)
    return is_silent or never_ends or task.runner.spent > task.runner.budget.search
