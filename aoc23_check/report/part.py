"""Lays out the report on one part."""

from collections.abc import Iterator, Sequence
from html import escape

from aoc23_check.finding import Finding
from aoc23_check.inputs import is_large
from aoc23_check.reading.printout import values_in
from aoc23_check.report.blocks import Block, Pair, Verbatim, block_as_html, block_as_text
from aoc23_check.report.commands import how_to_wait
from aoc23_check.report.report import Failure, Report, Verdict
from aoc23_check.report.runs import (
    CELLS_RUN_FROM_THE_TOP,
    comparison,
    ending_with_last_words,
    last_words_of,
    result_of,
    verb_for,
)
from aoc23_check.steps.days import DAYS
from aoc23_check.steps.faults import TripsOverForm
from aoc23_check.steps.obstacles import Obstacle, TooSlow, Unsure
from aoc23_check.steps.side_by_side import Side, differences
from aoc23_check.text import clipped, count_of, printable
from aoc23_check.trial import Run

MOST_LINES = 27  # of one part; the way to run the failing input takes three more


def is_about_one_part(report: Report) -> bool:
    """Most obstacles come up before it is known which part the solver answers."""
    if report.verdict is not Verdict.UNUSABLE or len(report.request.parts) == 1:
        return True
    fault = report.failure.fault
    return len(fault.doubt.parts) == 1 if isinstance(fault, Unsure) else isinstance(fault, TooSlow)


def _title_of(report: Report) -> str:
    part = f", part {report.part}" if is_about_one_part(report) else ""
    return f"Day {report.request.day}{part}: {report.verdict}."


def _has_own_answer(report: Report, run: Run) -> bool:
    """That answer is never shown. A full-size maze has it too if it is the user's, but tidied."""
    own = report.own_run_as_saved
    if not own:
        return False
    return run.text == own.text or (is_large(run.text) and run.expected == own.expected)


def _on_own_input(report: Report) -> str:
    if report.verdict is Verdict.RIGHT:
        count = count_of(sum(run.passed for run in report.runs), "input")
        own = f", including {printable(report.own_input.name)}" if report.own_input else ""
        if not report.was_searched:
            return f"It passed {count} so far{own}."
        return f"Your program passed {count}{own}."
    if report.verdict is Verdict.UNUSABLE:
        return "Your program could not be judged."
    if not report.own_input or not (run := report.own_run_as_saved):
        is_fragile = report.verdict is Verdict.FRAGILE
        return "Your program works only on some valid inputs." if is_fragile else ""
    name = printable(report.own_input.name)
    if not run.failed:
        return f"It is right for {name}, but not for every valid input."
    which = f", which is {comparison(run.got, run.expected)}" if run.got is not None else ""
    return f"For {name} your program {result_of(run)}{which}."


def _run_to_quote(report: Report) -> Run | None:
    """The user's own is best, unless it would give the right answer away."""
    if report.wrong_own_answer is not None:
        return report.own_run_as_saved
    runs = [report.finding.run, *report.runs] if report.finding else report.runs
    return next((run for run in runs if run.number and not _has_own_answer(report, run)), None)


def _on_reading(report: Report) -> str:
    """Quotes the line that the answer was read from, so that a misreading shows at once."""
    if report.verdict is Verdict.UNUSABLE:
        return ""
    if not report.has_place:
        return "No answer was found in the output, so only crashes were looked into."
    run = _run_to_quote(report)
    if not run or not run.number or run.outcome.returned:
        return ""
    is_plain = run.number.context.label or len(values_in(run.outcome)) <= len(report.request.parts)
    if report.verdict is Verdict.RIGHT and is_plain:
        return ""
    cell = run.number.context.cell
    source = f" of {printable(run.outcome.notebook.name_of(cell))}" if cell else ""
    line = clipped(run.number.line, 60)
    if run is report.own_run_as_saved:
        return f'That number is read from the line "{line}"{source}.'
    return f'Its answer is read from lines such as "{line}"{source}.'


def _on_limits(report: Report) -> Iterator[str]:
    if report.was_cut_short:
        yield "Your program is slow, so check tried fewer inputs than usual."
    unjudged = sum(not run.is_judged for run in report.runs) if report.has_place else 0
    if unjudged and report.verdict is Verdict.RIGHT:
        yield (
            f"On {count_of(unjudged, 'other input')} it prints the right number in an unusual "
            "place, which check counts neither for it nor against it."
        )


def _caption_of(report: Report, run: Run) -> str:
    if run.passed:
        return (
            "Correct"
            if _has_own_answer(report, run)
            else f"{verb_for(run).title()} {run.got}, correct"
        )
    caption = f"{verb_for(run).title()} {run.got}" if run.number else "No answer"
    return caption if _has_own_answer(report, run) else f"{caption}, should be {run.expected}"


def _pair_of(report: Report, finding: Finding, most_drawn: int) -> Pair:
    run = finding.run
    twin = finding.twin
    changed = differences(run.text, twin.text) if twin else []
    sides = [Side(_caption_of(report, run), run.text, report.part, changed, finding.cause)]
    if twin and twin.text != run.text:
        sides.append(Side(_caption_of(report, twin), twin.text, report.part, changed))
    return Pair(DAYS[report.request.day], sides[:most_drawn])


def _on_ending(report: Report, run: Run) -> Iterator[Block]:
    """Shows how a run ended, unless it did so with an answer."""
    if run.number and run.outcome.finished:
        return
    noun = DAYS[report.request.day].INPUT_NOUN
    if run.failed:
        yield from ending_with_last_words(f"On the failing {noun} your program", run.outcome)
    else:
        yield last_words_of(run.outcome)
    if run.outcome.timed_out:
        yield how_to_wait(report.request, run.outcome.limit)
    if run.outcome.notebook.errors and not run.number:
        yield CELLS_RUN_FROM_THE_TOP


def _on_cell_error(report: Report, finding: Finding) -> Iterator[Block]:
    """Beside a wrong number, an error is shown only if a run that passes does not have it."""
    outcome = finding.run.outcome
    passing = finding.twin or next((run for run in report.runs if run.passed), None)
    errors = outcome.notebook.errors_beyond(passing.outcome.notebook) if passing else []
    if errors and finding.run.number:
        noun = DAYS[report.request.day].INPUT_NOUN
        yield from ending_with_last_words(f"On the failing {noun} a cell", outcome.blaming(errors))


def _on_the_reason(report: Report, finding: Finding) -> Iterator[str]:
    if finding.mends_own_input:
        change = finding.fault.when_avoided
        yield f"Your program is right on your own input {change}, so this is the bug to fix."
    cause = [finding.cause.in_words(report.wrong_own_answer)] if finding.cause else []
    yield " ".join([*cause, *DAYS[report.request.day].remarks_on(finding)])


def _in_full(report: Report, finding: Finding, most_drawn: int) -> Iterator[Block]:
    summary, details = finding.description
    yield " ".join([summary, *details])
    if finding.run.failed and most_drawn:
        yield ""
        yield _pair_of(report, finding, most_drawn)
        yield ""
    yield from _on_ending(report, finding.run)
    yield from _on_cell_error(report, finding)
    yield from filter(None, _on_the_reason(report, finding))


def _may_be_another_bug(report: Report, finding: Finding) -> bool:
    """Says whether nothing links the finding to a wrong number for the user's own input."""
    if report.wrong_own_answer is None or isinstance(finding.fault, TripsOverForm):
        return False
    is_linked = finding.mends_own_input or (finding.cause and finding.cause.gives_own_answer)
    return not (is_linked or _has_own_answer(report, finding.run))


def _repeats(ours: Finding, theirs: Finding) -> bool:
    """Says whether the findings of the two parts would be word for word the same."""
    mistakes = [each.cause.mistake if each.cause else None for each in (ours, theirs)]
    is_same_run = ours.run.text == theirs.run.text and ours.run.fails_like(theirs.run)
    is_explained = ours.run.symptom or mistakes[0] or ours.run.expected == theirs.run.expected
    return bool(is_same_run and is_explained and mistakes[0] == mistakes[1])


def _body_of(report: Report, earlier: Report | None, most_drawn: int) -> list[Block]:
    if not (finding := report.finding):
        return []
    if isinstance(finding.fault, Obstacle):
        return ["", *finding.fault.advice(report)]
    if earlier and earlier.verdict in (Verdict.WRONG, Verdict.FRAGILE):
        if _repeats(finding, earlier.failure):
            return ["", f"The failure that is shown for part {earlier.part} spoils this part too."]
        if report.verdict is Verdict.FRAGILE:
            return [finding.description.summary]  # one example of a weakness is enough
    blocks: list[Block] = ["", *_in_full(report, finding, most_drawn)]
    if _may_be_another_bug(report, finding):
        blocks.append("This may not be the only bug, so check again once this input passes.")
    return blocks


def text_of(blocks: Sequence[Block]) -> str:
    shown = [block for block in blocks if block != Verbatim([])]
    return "\n".join(map(block_as_text, shown)).replace("\n\n\n", "\n\n").strip()


def _blocks_of(report: Report, earlier: Report | None, most_drawn: int) -> list[Block]:
    """The first block is the sentence that follows the title."""
    if not report.was_searched:
        return [_on_own_input(report)]
    opening = [_on_own_input(report), *filter(None, [_on_reading(report), *_on_limits(report)])]
    return [*opening, *_body_of(report, earlier, most_drawn)]


def report_as_text(report: Report, earlier: Report | None = None) -> str:
    """If the report would not fit on a screen, the twin is not drawn, and then neither input is."""
    for most_drawn in (2, 1, 0):
        first, *rest = _blocks_of(report, earlier, most_drawn)
        text = text_of([f"{_title_of(report)} {first}", *rest])
        if len(text.splitlines()) <= MOST_LINES:
            break
    return text


def report_as_html(report: Report, earlier: Report | None) -> str:
    blocks = [block for block in _blocks_of(report, earlier, most_drawn=2) if block != Verbatim([])]
    page = f"<h3>{escape(_title_of(report).removesuffix('.'))}</h3>"
    page += "".join(map(block_as_html, blocks))
    if report.verdict in (Verdict.WRONG, Verdict.FRAGILE) and report.was_searched:
        text = escape(report.failure.run.text)
        page += f"<details><summary>The failing input, to copy</summary><pre>{text}</pre></details>"
    return page


def _explanation_of(report: Report, finding: Finding) -> str:
    if isinstance(finding.fault, Obstacle):
        blocks = list(finding.fault.advice(report))
    else:
        blocks = list(_in_full(report, finding, most_drawn=0))
    lines = (block if isinstance(block, str) else block_as_text(block) for block in blocks)
    return "\n".join(filter(None, lines))


def failures_of(report: Report) -> list[Failure]:
    """Returns one item, or none for a part that is right."""
    if not (finding := report.finding):
        return []
    run = finding.run
    got = run.got if run.outcome.finished else None
    twin = finding.twin.given.text if finding.twin and finding.twin.passed else None
    return [Failure(run.given.text, run.expected, got, _explanation_of(report, finding), twin)]
