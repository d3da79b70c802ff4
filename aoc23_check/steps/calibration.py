"""Learns how a solver wants its input and where it gives its answers, before it is judged."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from aoc23_check.inputs import NONSENSE, Form, OwnInput, Saved, is_large
from aoc23_check.puzzle import Puzzle
from aoc23_check.reading.answer import find_answers, given_by_the_user
from aoc23_check.reading.doubt import Doubt
from aoc23_check.reading.evidence import Sample
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import numbers_differ, values_in
from aoc23_check.runner import Runner, Solver
from aoc23_check.solver.outcome import Ending, Outcome, Symptom

_FORMS = [Form("\n", 1), Form("\n", 0), Form("\r\n", 0), Form("\r\n", 1)]
_FEWEST_PROBES = 3  # these are run even if the time is up


@dataclass(frozen=True)
class Setup:
    """A solver that is ready to run, what is asked of it, and what `calibrated` learns of it."""

    runner: Runner
    solver: Solver
    puzzle: Puzzle
    parts: Sequence[int]
    own_input: OwnInput | None
    given_answer: int | None  # what the user says that the solver gives for their input
    form: Form = _FORMS[0]  # in which the solver does best
    samples: Sequence[Sample] = ()
    # This has each part that the solver answers, or may answer.
    places: Mapping[int, Place | Doubt] = field(default_factory=dict)
    reads_input: bool = False

    def sample(self, text: str, given: Saved) -> Sample:
        is_probe = not self.own_input or text != self.own_input.tidy
        return Sample(self.puzzle, text, self.runner.outcome(self.solver, given), is_probe)

    @property
    def probes(self) -> list[str]:
        return list(dict.fromkeys(sample.text for sample in self.samples if sample.is_probe))

    @property
    def fails_alike(self) -> bool:
        """Every sample has crashed or hung, and all in the same way."""
        return _fail_alike(self.samples)

    @property
    def common_crash(self) -> Outcome | None:
        """This is one of the outcomes, if every sample has the same error."""
        outcome = self.samples[0].outcome.at_worst
        return outcome if self.fails_alike and outcome.ending is Ending.CRASHED else None


def _success_of(sample: Sample, parts: Sequence[int]) -> tuple[int, bool]:
    """Returns how many right answers are anywhere in the output, and whether it ended well."""
    values = values_in(sample.outcome)
    return sum(sample.answers[part] in values for part in parts), sample.outcome.at_worst.finished


def _gets_through(sample: Sample) -> bool:
    has_numbers = bool(values_in(sample.outcome))
    right_answers, ends_well = _success_of(sample, [1, 2])
    return right_answers > 0 or (ends_well and has_numbers)


def _best_form_for(setup: Setup, text: str, forms: Sequence[Form]) -> Form | None:
    """Returns None if the solver fails in all of them."""
    successes = {}
    for form in forms:
        sample = setup.sample(text, form.applied_to(text))
        successes[form] = _success_of(sample, setup.parts)
        if successes[form] == (len(setup.parts), True) or sample.outcome.timed_out:
            break
    best = max(successes, key=successes.__getitem__)
    return best if any(successes[best]) else None


def _best_form(setup: Setup, probes: Sequence[str]) -> Form:
    if own := setup.own_input:
        other_ending = own.form._replace(final_newlines=0 if own.form.final_newlines else 1)
        return _best_form_for(setup, own.tidy, [own.form, other_ending, *_FORMS[:2]]) or own.form
    hopeless: set[Symptom] = set()  # no form has helped against these
    for text in probes:
        symptom = setup.sample(text, _FORMS[0].applied_to(text)).outcome.at_worst.symptom
        if symptom not in hopeless and (form := _best_form_for(setup, text, _FORMS)):
            return form
        hopeless.add(symptom)
        if setup.runner.is_out_of_time():
            break
    return _FORMS[0]


def _samples_of(setup: Setup, form: Form, texts: Iterable[str]) -> Iterator[Sample]:
    for count, text in enumerate(texts):
        if count >= _FEWEST_PROBES and setup.runner.is_out_of_time():
            return
        yield setup.sample(text, form.applied_to(text))


def _up_to_a_success(setup: Setup, form: Form, texts: Iterable[str]) -> list[Sample]:
    samples = []
    for sample in _samples_of(setup, form, texts):
        samples.append(sample)
        if _success_of(sample, setup.parts) == (len(setup.parts), True):
            break
    return samples


def _at_full_size(setup: Setup, texts: Iterable[str]) -> list[str]:
    own_text = setup.own_input.tidy if setup.own_input else None
    return [large for text in texts if (large := setup.puzzle.at_full_size(text, own_text))]


def _probed(setup: Setup, form: Form, basic: Sequence[str], own: Sequence[Sample]) -> list[Sample]:
    """Runs the basic probes, and then the telling ones if there is anything to tell apart."""
    samples = _up_to_a_success(setup, form, basic)
    ends_well = any(sample.outcome.at_worst.finished for sample in samples)
    if not ends_well and not any(map(_gets_through, samples)):
        # It may take only full-size inputs. The user's own shows whether that is worth a try.
        if not own:
            samples += _up_to_a_success(setup, form, _at_full_size(setup, basic))
        elif is_large(own[0].text) and _gets_through(own[0]):
            samples += _samples_of(setup, form, _at_full_size(setup, basic[:2]))
    best = max(samples, key=lambda sample: _success_of(sample, [1, 2]))
    if not values_in(best.outcome):
        return samples
    telling = setup.puzzle.telling_probes(best.text)
    if is_large(best.text):
        telling = _at_full_size(setup, telling)
    return [*samples, *_samples_of(setup, form, telling)]


def _fail_alike(samples: Sequence[Sample]) -> bool:
    outcomes = [sample.outcome.at_worst for sample in samples]
    symptoms = {outcome.symptom for outcome in outcomes}
    return len(symptoms) == 1 and not outcomes[0].finished


def _places(setup: Setup, samples: Sequence[Sample]) -> dict[int, Place | Doubt]:
    if setup.given_answer is None:
        return find_answers(samples, setup.parts)
    (part,) = setup.parts
    place = given_by_the_user(samples, part, setup.given_answer)
    return {part: place} if place else {}


def calibrated(setup: Setup) -> Setup:
    own = setup.own_input
    basic = setup.puzzle.basic_probes(own.tidy if own else None)
    form = _best_form(setup, basic if own else [*basic, *_at_full_size(setup, basic)])
    samples = []
    if own:
        given = form.applied_to(own.tidy) if setup.given_answer is None else own.saved
        samples.append(setup.sample(own.tidy, given))
    probes = _probed(setup, form, basic, samples)
    samples += probes
    if _fail_alike(samples) and not any(values_in(sample.outcome) for sample in samples):
        # The solver may well read its input, but nothing shows that it does.
        return replace(setup, form=form, samples=samples)

    # A second run on one input shows which numbers are timings.
    usual = next(filter(_gets_through, probes), probes[0])
    repeat = setup.runner.run(setup.solver, form.applied_to(usual.text))
    samples.append(Sample(setup.puzzle, usual.text, repeat, is_probe=True))
    numbers_vary = any(numbers_differ(each.outcome, usual.outcome, repeat) for each in samples)
    reads_input = numbers_vary
    if not numbers_vary:
        nonsense = setup.runner.run(setup.solver, NONSENSE)
        ends_otherwise = nonsense.at_worst.symptom != repeat.at_worst.symptom
        reads_input = ends_otherwise or numbers_differ(nonsense, usual.outcome, repeat)
    places = _places(setup, samples) if reads_input else {}
    return replace(setup, form=form, samples=samples, places=places, reads_input=reads_input)
