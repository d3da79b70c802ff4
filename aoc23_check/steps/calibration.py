"""The second step learns how a solver wants its input, and where it gives its answers."""

from collections.abc import Iterable, Iterator, Sequence

from aoc23_check.inputs import NONSENSE, Form, is_large
from aoc23_check.reading.answer import Doubt, find_answers, given_by_the_user
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import numbers_differ, values_in
from aoc23_check.reading.run import Run
from aoc23_check.steps.days import DAYS
from aoc23_check.trial import Trial

_FORMS = [Form("\n", 1), Form("\n", 0), Form("\r\n", 0), Form("\r\n", 1)]
_FEWEST_PROBES = 3  # these are run even if the time is up


def _success_of(run: Run, parts: Sequence[int]) -> tuple[int, bool]:
    """Returns how many right answers are anywhere in the output, and whether it ended well."""
    values = values_in(run.outcome)
    return sum(run.answers[part] in values for part in parts), not run.outcome.symptom


def _gets_through(run: Run) -> bool:
    has_numbers = bool(values_in(run.outcome))
    right_answers, ends_well = _success_of(run, [1, 2])
    return right_answers > 0 or (ends_well and has_numbers)


def _best_form_for(trial: Trial, text: str, forms: Sequence[Form]) -> Form | None:
    """Returns None if the solver fails in all of them."""
    successes = {}
    for form in forms:
        run = trial.run_as(text, form.applied_to(text))
        successes[form] = _success_of(run, trial.request.parts)
        if successes[form] == (len(trial.request.parts), True) or run.outcome.timed_out:
            break
    best = max(successes, key=successes.__getitem__)
    return best if any(successes[best]) else None


def _best_form(trial: Trial, probes: Sequence[str]) -> Form:
    if own := trial.own_input:
        other_ending = own.form._replace(final_newlines=0 if own.form.final_newlines else 1)
        return _best_form_for(trial, own.tidy, [own.form, other_ending, *_FORMS[:2]]) or own.form
    hopeless: set[str] = set()  # no form has helped against these
    for text in probes:
        symptom = trial.run_as(text, _FORMS[0].applied_to(text)).outcome.symptom
        if symptom not in hopeless and (form := _best_form_for(trial, text, _FORMS)):
            return form
        hopeless.add(symptom)
        if trial.is_out_of_time:
            break
    return _FORMS[0]


def _runs_of(trial: Trial, form: Form, texts: Iterable[str]) -> Iterator[Run]:
    for count, text in enumerate(texts):
        if count >= _FEWEST_PROBES and trial.is_out_of_time:
            return
        yield trial.run_as(text, form.applied_to(text))


def _up_to_a_success(trial: Trial, form: Form, texts: Iterable[str]) -> list[Run]:
    runs = []
    for run in _runs_of(trial, form, texts):
        runs.append(run)
        if _success_of(run, trial.request.parts) == (len(trial.request.parts), True):
            break
    return runs


def _at_full_size(trial: Trial, texts: Iterable[str]) -> list[str]:
    own_text = trial.own_input.tidy if trial.own_input else None
    return [
        large for text in texts if (large := DAYS[trial.request.day].at_full_size(text, own_text))
    ]


def _probed(trial: Trial, form: Form, basic: Sequence[str], own: Sequence[Run]) -> list[Run]:
    """Runs the basic probes, and then the telling ones if there is anything to tell apart."""
    runs = _up_to_a_success(trial, form, basic)
    ends_well = any(not run.outcome.symptom for run in runs)
    if not ends_well and not any(map(_gets_through, runs)):
        # It may take only full-size inputs. The user's own shows whether that is worth a try.
        if not own:
            runs += _up_to_a_success(trial, form, _at_full_size(trial, basic))
        elif is_large(own[0].text) and _gets_through(own[0]):
            runs += _runs_of(trial, form, _at_full_size(trial, basic[:2]))
    best = max(runs, key=lambda run: _success_of(run, [1, 2]))
    if not values_in(best.outcome):
        return runs
    telling = DAYS[trial.request.day].telling_probes(best.text)
    if is_large(best.text):
        telling = _at_full_size(trial, telling)
    return [*runs, *_runs_of(trial, form, telling)]


def _places(trial: Trial, runs: Sequence[Run]) -> dict[int, Place | Doubt]:
    if trial.request.answer is None:
        return find_answers(runs, trial.request.parts)
    (part,) = trial.request.parts
    place = given_by_the_user(runs, part, trial.request.answer)
    return {part: place} if place else {}


def _reads_input(trial: Trial, runs: Sequence[Run], usual: Run, repeat: Run) -> bool:
    if any(numbers_differ(run.outcome, usual.outcome, repeat.outcome) for run in runs):
        return True
    nonsense = trial.fresh_outcome(NONSENSE)
    ends_otherwise = nonsense.symptom != repeat.outcome.symptom
    return ends_otherwise or numbers_differ(nonsense, usual.outcome, repeat.outcome)


def _always_fails_alike(runs: Sequence[Run]) -> bool:
    symptoms = {run.outcome.symptom for run in runs}
    return len(symptoms) == 1 and all(symptoms) and not any(values_in(run.outcome) for run in runs)


def calibrate(trial: Trial) -> None:
    own = trial.own_input
    basic = DAYS[trial.request.day].basic_probes(own.tidy if own else None)
    trial.form = form = _best_form(trial, basic if own else [*basic, *_at_full_size(trial, basic)])
    runs = []
    if own:
        given = form.applied_to(own.tidy) if trial.request.answer is None else own.saved
        runs.append(trial.run_as(own.tidy, given))
    probes = _probed(trial, form, basic, runs)
    trial.first_runs = runs = [*runs, *probes]
    if _always_fails_alike(runs):
        return  # the solver may well read its input, but nothing shows that it does
    # A second run on one input shows which numbers are timings.
    usual = next(filter(_gets_through, probes), probes[0])
    runs.append(repeat := trial.repeat(usual))
    trial.reads_input = _reads_input(trial, runs, usual, repeat)
    trial.places = _places(trial, runs) if trial.reads_input else {}
