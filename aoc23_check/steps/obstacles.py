"""What can keep a solver from being judged, each with what to do about it."""

import importlib.util
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace

from aoc23._lent import clipped, printable
from aoc23_check.finding import Finding
from aoc23_check.inputs import OwnInput
from aoc23_check.phrases import (
    CELLS_RUN_FROM_THE_TOP,
    Block,
    Verbatim,
    ending_with_last_words,
    how_to_wait,
    last_words_of,
)
from aoc23_check.reading.answer import Doubt, other_part
from aoc23_check.reading.place import Place
from aoc23_check.reading.printout import values_in
from aoc23_check.reading.run import NOT_RUN
from aoc23_check.request import Request, as_typed_in_a_shell
from aoc23_check.solver.outcome import Outcome
from aoc23_check.solver.python.cells import read_notebook
from aoc23_check.trial import Trial

_MOST_LINES_QUOTED = 8
_MOST_SKIPPED_LINES = 3
_MOST_CELL_ERRORS = 3

_HOW_A_FUNCTION_IS_CALLED = (
    "A function gets the whole input as one str, and must return or print the answer. If yours "
    "takes lines, wrap it, as in `lambda text: solve(text.splitlines())`. It cannot use a file, a "
    "connection or a thread that was open before the check, nor an input in a global."
)
_INSTEAD_OF_A_FUNCTION = (
    'You can check the notebook or the file instead, as in aoc23.check({0}, "day{0}.ipynb").'
)
_WAYS_IN = [
    "- Your program opens a file. If that is outside its project, name it with {input}.",
    "- It reads standard input, or takes a file name in the place of {{}} in the command.",
    "- It imports aocd, or has a full-size input pasted in. Take out any small one.",
    "- It has the input compiled in, and the command builds before it runs.",
    "- It is a notebook, and you give check just its name, with no command.",
]


def obstacle(trial: Trial, advice: Iterable[Block], *, is_about_its_part: bool = False) -> Finding:
    """Its run is on the first probe, and has no answer. With no probe, nothing has failed."""
    run = trial.run(trial.probes[0]) if trial.probes else NOT_RUN
    run = replace(run, number=None, is_judged=bool(trial.probes))
    is_about_its_part = is_about_its_part or len(trial.request.parts) == 1
    return Finding(run, advice=list(advice), is_about_its_part=is_about_its_part)


def in_a_notebook(request: Request) -> Iterator[Block]:
    if not request.notebook:
        return
    language = read_notebook(request.notebook).language
    if "python" not in language.lower():
        yield (
            f"This notebook is in {clipped(language)}, and check runs only notebooks in "
            "Python. Save its code as a script, and give check the command that runs that script."
        )
    elif not importlib.util.find_spec("IPython"):
        yield "check runs a notebook with IPython. Install that for the Python that has aoc23:"
        yield Verbatim([as_typed_in_a_shell([sys.executable, "-m", "pip", "install", "ipython"])])


def no_sandbox(request: Request, **options: object) -> Iterator[Block]:
    yield (
        "This system has no sandbox that check can use, so your program would run dozens of times "
        "with your own rights. If it submits its answer or writes a file outside its project, it "
        "would do that on every run, with the answers to other inputs."
    )
    yield "If it does neither, run this:"
    given = {
        "part": request.parts[0] if len(request.parts) == 1 else None,
        "answer": request.answer,
    }
    options |= {name: value for name, value in given.items() if value is not None}
    yield Verbatim([request._replace(sandbox=False).typed_with(**options)])


def cannot_be_sent(request: Request, reason: str) -> Iterator[Block]:
    yield printable(reason)
    if request.function:
        yield _INSTEAD_OF_A_FUNCTION.format(request.day)


def no_own_input(request: Request) -> Iterator[Block]:
    yield (
        "You gave the answer for your own input, but check did not find that input. "
        f"Name it with {request.option('input')}."
    )


def reads_another_file(request: Request, named: OwnInput, read: OwnInput) -> Iterator[Block]:
    yield (
        f"Your program reads {printable(read.name)}, and not {printable(named.name)}. If that "
        f"is a mistake, it may be your bug. If not, leave out {request.option('input')}."
    )


def too_slow(trial: Trial, outcome: Outcome) -> Finding:
    advice = (
        f"Your program did not finish an input within {outcome.limit:.3g} s, so it is either "
        f"slow or stuck. {how_to_wait(trial.request, outcome)}"
    )
    return obstacle(trial, [advice], is_about_its_part=True)


def _on_failing(subject: str, outcome: Outcome) -> Iterator[Block]:
    yield from ending_with_last_words(subject, outcome)
    for error in outcome.cell_errors[1:_MOST_CELL_ERRORS]:
        yield last_words_of(replace(outcome, cell_errors=[error]))
    if outcome.cell_errors:
        yield CELLS_RUN_FROM_THE_TOP


def _on_the_kind_of_solver(request: Request, outcome: Outcome) -> Iterator[Block]:
    if request.function:
        yield f"{_HOW_A_FUNCTION_IS_CALLED} {_INSTEAD_OF_A_FUNCTION.format(request.day)}"
    if lines := outcome.skipped_lines[:_MOST_SKIPPED_LINES]:
        yield "check left these lines of the notebook out, which may be the cause:"
        yield Verbatim([clipped(line) for line in lines])


def _always_fails(request: Request, outcome: Outcome) -> Iterator[Block]:
    opening = "Your program fails on every input that was tried. On a small one it"
    yield from _on_failing(opening, outcome)
    if outcome.timed_out:
        yield how_to_wait(request, outcome)
    yield from _on_the_kind_of_solver(request, outcome)


def _ignores_input(request: Request, outcome: Outcome) -> Iterator[Block]:
    yield f"Your program does the same on any input of day {request.day}, and on nonsense too."
    if not request.function:
        yield f"If it is for day {request.day}, an input can get in by one of these ways:"
        yield Verbatim([way.format(input=request.option("input")) for way in _WAYS_IN])
    yield from _on_the_kind_of_solver(request, outcome)


def _how_to_label(part: int) -> str:
    return f'print the answer with its part on a line of its own, as in "Part {part}: 42"'


def _no_answer(trial: Trial, outcome: Outcome) -> Iterator[Block]:
    which = f"the answer to part {trial.part}" if len(trial.request.parts) == 1 else "an answer"
    yield f"Your program reads its input, but gives no number that can be {which}."
    if (last_words := last_words_of(outcome)).lines:
        yield "On a small input it ends with:"
        yield last_words
    yield f"Let it {_how_to_label(trial.part)}."
    yield from _on_the_kind_of_solver(trial.request, outcome)


def _given_answer_not_found(trial: Trial) -> Iterator[Block]:
    answer = trial.request.answer
    if answer in values_in(trial.own.outcome):
        yield (
            f"For your input your program prints {answer} among so many other numbers that "
            f"check cannot find that place again. Let it {_how_to_label(trial.part)}."
        )
    else:
        yield (
            f"You said that your answer is {answer}, but your program did not print that. If you "
            "have changed your program, give its new answer."
        )


def _question_in(doubt: Doubt) -> str:
    part = doubt.parts[0]
    if doubt.judged_part:
        return f"check cannot tell whether your program also answers part {part}."
    if doubt.is_mislabelled:
        return f"A number has the label of part {other_part(part)}, but is right for part {part}."
    if len(doubt.parts) > 1:
        return "check cannot tell which part your program answers."
    return f"check cannot tell which number is the answer to part {part}."


def _ways_to_settle(doubt: Doubt, request: Request) -> Iterator[Block]:
    """A command never holds a number that is only a guess, so most of them have a blank."""
    part = doubt.parts[0] if len(doubt.parts) == 1 else "PART"
    if doubt.judged_part:
        yield f"If it answers only part {doubt.judged_part}, run this:"
        yield Verbatim([request.typed_with(part=doubt.judged_part)])
    if doubt.is_mislabelled:
        yield f"If it is meant for part {part}, change the label, or run this:"
        yield Verbatim([request.typed_with(part=part)])
    elif len(doubt.parts) > 1 and (doubt.has_one_number or not doubt.is_from_own_input):
        yield "Run the one of these that has the right part:"
        yield Verbatim([request.typed_with(part=each) for each in doubt.parts])
    elif doubt.is_from_own_input and doubt.lines:
        blanks = "NUMBER" if part != "PART" else "NUMBER, and 1 or 2 for PART"
        yield f'Print a label, as in "Part 2: 42", or run this with your answer for {blanks}:'
        yield Verbatim([request.typed_with(part=part, answer="NUMBER")])
    else:
        yield f"To have part {part} judged, let your program {_how_to_label(doubt.parts[0])}."


def _question(trial: Trial, doubt: Doubt) -> Finding:
    failure = _on_failing("On your input your program", trial.own.outcome)
    lines = list(dict.fromkeys(map(clipped, doubt.lines)))[-_MOST_LINES_QUOTED:]
    where = "For your input" if doubt.is_from_own_input else "On a small input"
    shown = f"{where}, your program gives:" if lines else "It never gets to its end."
    advice = [
        *(failure if trial.own.failed else ()),
        f"{_question_in(doubt)} {shown}",
        Verbatim(lines),
        *_ways_to_settle(doubt, trial.request),
    ]
    found = obstacle(trial, advice, is_about_its_part=len(doubt.parts) == 1)
    return replace(found, run=replace(found.run, is_judged=False))


def _of_a_missing_place(trial: Trial, doubt: Doubt | None) -> Finding | None:
    easiest = trial.run(trial.probes[0])
    always_fails = all(run.failed for run in trial.runs)
    # A cell that raises may have nothing to do with the numbers that the others show.
    if always_fails and not (doubt and easiest.outcome.cell_errors):
        return obstacle(trial, _always_fails(trial.request, easiest.outcome))
    if not trial.reads_input:
        return obstacle(trial, _ignores_input(trial.request, easiest.outcome))
    if trial.request.answer is not None:
        return obstacle(trial, _given_answer_not_found(trial))
    # With no answer to read, a crash on some inputs can still be looked into.
    crashes = (trial.own if trial.own_input else easiest).failed and not always_fails
    if doubt and not (crashes and len(trial.request.parts) == 1):
        return _question(trial, doubt)
    return None if crashes else obstacle(trial, _no_answer(trial, easiest.outcome))


def obstacle_in(trial: Trial) -> Finding | None:
    """Works out what keeps this part from being judged, if anything does."""
    found = trial.places.get(trial.part)
    if isinstance(found, Place):
        return None
    if found and found.judged_part:
        return _question(trial, found)
    return _of_a_missing_place(trial, found)
