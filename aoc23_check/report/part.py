"""Lays out the report on one part."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape

from aoc23 import Position
from aoc23._lent import clipped, count_of, printable
from aoc23_check.finding import Finding
from aoc23_check.inputs import gives_away
from aoc23_check.phrases import (
    CELLS_RUN_FROM_THE_TOP,
    Block,
    Verbatim,
    comparison,
    ending_with_last_words,
    how_to_wait,
    last_words_of,
    result_of,
    verb_for,
)
from aoc23_check.reading.run import Run
from aoc23_check.report.blocks import block_as_html, block_as_text
from aoc23_check.report.pair import MOST_SHOWN, Pair, Side
from aoc23_check.report.report import Failure, Report, Verdict

MOST_LINES = 27  # of one part; the way to run the failing input takes three more
_LAYOUTS = [(MOST_SHOWN, True), (12, True), (9, True), (9, False), (7, False), (5, False)]
_NOUNS = {7: "input", 10: "maze"}


def _title_of(report: Report) -> str:
    has_part = not report.finding or report.finding.is_about_its_part
    part = f", part {report.trial.part}" if has_part else ""
    return f"Day {report.trial.request.day}{part}: {report.verdict}."


def _has_own_answer(report: Report, run: Run) -> bool:
    own = report.trial.own_input
    return own is not None and gives_away(report.trial.request.day, run.part, run.text, own.tidy)


def _wrong_own_answer(report: Report) -> int | float | None:
    return report.answer if report.trial.own.failed else None


def _on_own_input(report: Report) -> str:
    trial = report.trial
    name = printable(trial.own_input.name) if trial.own_input else ""
    if report.verdict is Verdict.RIGHT:
        count = count_of(sum(run.passed for run in trial.runs), "input")
        own = f", including {name}" if name else ""
        if not report.was_searched:
            return f"It passed {count} so far{own}."
        return f"Your program passed {count}{own}."
    if not name:
        is_fragile = report.verdict is Verdict.FRAGILE
        return "Your program works only on some valid inputs." if is_fragile else ""
    if not (run := trial.own).failed:
        return f"It is right for {name}, but not for every valid input."
    which = f", which is {comparison(run.got, run.expected)}" if run.got is not None else ""
    return f"For {name} your program {result_of(run)}{which}."


def _on_reading(report: Report) -> str:
    """Quotes the line that the answer was read from, so that a misreading shows at once."""
    trial = report.trial
    if not trial.place:
        return "No answer was found in the output, so only crashes were looked into."
    runs = [trial.own, report.finding.run if report.finding else trial.own, *trial.runs]
    run = next((run for run in runs if run.number), trial.own)
    if not run.number or run.was_returned:
        return f"For that input it returns {run.got}." if trial.own.passed else ""
    cell_name = dict(enumerate(run.outcome.cell_names, 1)).get(run.number.context.cell)
    line = f'"{clipped(run.number.line, 60)}"' + (
        f" of {printable(cell_name)}" if cell_name else ""
    )
    if run is trial.own:
        return f"Your answer is read from the line {line}."
    return "" if _has_own_answer(report, run) else f"Its answer is read from lines such as {line}."


def _on_limits(report: Report) -> Iterator[str]:
    if report.trial.was_cut_short:
        yield "Your program is slow, so check tried fewer inputs than usual."
    unjudged = sum(not run.is_judged for run in report.trial.runs) if report.trial.place else 0
    if unjudged and report.verdict is Verdict.RIGHT:
        yield (
            f"On {count_of(unjudged, 'other input')} it prints the right number in an unusual "
            "place, which check counts neither for it nor against it."
        )


def _caption_of(report: Report, run: Run) -> str:
    result = f"{verb_for(run).title()} {run.got}" if run.number else "No answer"
    if _has_own_answer(report, run):
        return "Correct" if run.passed else result
    return f"{result}, correct" if run.passed else f"{result}, should be {run.expected}"


def _pair_of(report: Report, finding: Finding, most_rows: int) -> Pair:
    run, twin = finding.run, finding.twin
    sides = [Side(_caption_of(report, run), run.text, finding.tiles)]
    if twin and twin.text != run.text:
        sides.append(Side(_caption_of(report, twin), twin.text))
    return Pair(report.trial.request.day, report.trial.part, sides, most_rows)


def _on_ending(report: Report, run: Run) -> Iterator[Block]:
    """Shows how a run ended, unless it did so with an answer."""
    if run.number and run.outcome.finished:
        return
    noun = _NOUNS[report.trial.request.day]
    if run.failed:
        yield from ending_with_last_words(f"On the failing {noun} your program", run.outcome)
    else:
        yield last_words_of(run.outcome)
    if run.outcome.timed_out:
        yield how_to_wait(report.trial.request, run.outcome)
    if run.outcome.cell_errors and not run.number:
        yield CELLS_RUN_FROM_THE_TOP


def _on_cell_error(report: Report, finding: Finding) -> Iterator[Block]:
    """Beside a wrong number, an error is shown only if a run that passes does not have it."""
    outcome = finding.run.outcome
    passing = finding.twin or next((run for run in report.trial.runs if run.passed), None)
    if passing and finding.run.number and (blamed := outcome.beyond(passing.outcome)).cell_errors:
        noun = _NOUNS[report.trial.request.day]
        yield from ending_with_last_words(f"On the failing {noun} a cell", blamed)


def _is_the_bug(report: Report, finding: Finding) -> bool:
    """Its input must also fail as the user's does."""
    return bool(finding.when_avoided) and finding.run.fails_like(report.trial.own)


def _on_the_reason(report: Report, finding: Finding) -> Iterator[str]:
    if finding.tiles:
        yield printable(" ".join(finding.tiles.words))
    elif finding.survey and finding.run.part == 2 and finding.run.number:
        yield "To see the wrong tiles, print the maze with an I on each tile that you count."
    if _is_the_bug(report, finding):
        change = finding.when_avoided
        yield f"Your program is right on your own input {change}, so this is the bug to fix."
    if finding.cause:
        yield finding.cause.in_words(_wrong_own_answer(report))


def _on_an_odd_number(report: Report, finding: Finding) -> list[str]:
    odd = [n for n in (report.answer, finding.run.got) if n and (n < 0 or n % 1)]
    return [f"An answer is a whole number of 0 or more, so it is never {n}." for n in odd[:1]]


def _in_full(report: Report, finding: Finding, most_rows: int) -> Iterator[Block | Pair]:
    yield " ".join([*finding.sentences, *_on_an_odd_number(report, finding)])
    if finding.run.failed and most_rows:
        yield ""
        yield _pair_of(report, finding, most_rows)
        yield ""
    yield from _on_ending(report, finding.run)
    yield from _on_cell_error(report, finding)
    yield from _on_the_reason(report, finding)
    if finding.survey and finding.survey.rows:
        yield from ("", finding.survey)


def _may_be_another_bug(report: Report, finding: Finding) -> bool:
    """Says whether nothing links the finding to a wrong number for the user's own input."""
    if _wrong_own_answer(report) is None or finding.survey:
        return False
    is_linked = _is_the_bug(report, finding) or (finding.cause and finding.cause.gives_own_answer)
    return not (is_linked or _has_own_answer(report, finding.run))


def _repeats(ours: Finding, theirs: Finding) -> bool:
    """Says whether the findings of the two parts would be word for word the same."""
    mistakes = [each.cause.mistake if each.cause else None for each in (ours, theirs)]
    is_same_run = ours.run.text == theirs.run.text and ours.run.fails_like(theirs.run)
    is_explained = ours.run.symptom or mistakes[0] or ours.run.expected == theirs.run.expected
    return bool(is_same_run and is_explained and mistakes[0] == mistakes[1])


def _body_of(report: Report, earlier: Report | None, most_rows: int) -> list[Block | Pair]:
    if not (finding := report.finding):
        return []
    if earlier and earlier.verdict in (Verdict.WRONG, Verdict.FRAGILE):
        if _repeats(finding, earlier.fault):
            other = earlier.trial.part
            return ["", f"The failure that is shown for part {other} spoils this part too."]
        if report.verdict is Verdict.FRAGILE:
            return [finding.sentences[0]]  # one example of a weakness is enough
    blocks: list[Block | Pair] = ["", *_in_full(report, finding, most_rows)]
    if _may_be_another_bug(report, finding):
        blocks.append("This may not be the only bug, so check again once this input passes.")
    return blocks


def blocks_as_text(blocks: Sequence[Block | Pair]) -> str:
    shown = [block for block in blocks if block != Verbatim([])]
    return "\n".join(map(block_as_text, shown)).replace("\n\n\n", "\n\n").strip()


def _blocks_of(report: Report, earlier: Report | None, most_rows: int) -> list[Block | Pair]:
    """The first block is the sentence that follows the title."""
    if report.verdict is Verdict.UNUSABLE:
        if report.fault.is_a_question and earlier and earlier.verdict is Verdict.WRONG:
            return ["check cannot tell which number is its answer, if any."]
        return ["Your program could not be judged.", "", *report.fault.advice]
    if not report.was_searched:
        return [_on_own_input(report), _on_reading(report)]
    opening = [_on_own_input(report), *filter(None, [_on_reading(report), *_on_limits(report)])]
    return [*opening, *_body_of(report, earlier, most_rows)]


def report_as_text(report: Report, earlier: Report | None = None) -> str:
    """If the report would not fit on a screen, it loses empty lines and rows of its drawing."""
    for most_rows, is_airy in _LAYOUTS:
        first, *rest = _blocks_of(report, earlier, most_rows)
        rest = rest if is_airy else [block for block in rest if block]
        text = blocks_as_text([f"{_title_of(report)} {first}", *rest])
        if len(text.splitlines()) <= MOST_LINES:
            break
    return text


def report_as_html(report: Report, earlier: Report | None) -> str:
    blocks = [block for block in _blocks_of(report, earlier, MOST_SHOWN) if block != Verbatim([])]
    page = f"<h3>{escape(_title_of(report).removesuffix('.'))}</h3>"
    page += "".join(map(block_as_html, blocks))
    if report.verdict in (Verdict.WRONG, Verdict.FRAGILE) and report.was_searched:
        text = escape(report.fault.run.text)
        page += f"<details><summary>The failing input, to copy</summary><pre>{text}</pre></details>"
    return page


def _explanation_of(report: Report, finding: Finding) -> str:
    blocks: Sequence[Block | Pair] = finding.advice or [*_in_full(report, finding, most_rows=0)]
    lines = (block if isinstance(block, str) else block_as_text(block) for block in blocks)
    return "\n".join(filter(None, lines))


def _in_order(tiles: Iterable[tuple[int, int]]) -> list[Position]:
    return sorted(map(Position._make, tiles))


def failures_of(report: Report) -> list[Failure]:
    """Returns one item, or none for a part that is right."""
    if not (finding := report.finding):
        return []
    run = finding.run
    explanation = _explanation_of(report, finding)
    if finding.is_a_question:
        return [Failure(None, None, None, explanation)]
    got = run.got if run.outcome.finished else None
    twin = finding.twin.given.text if finding.twin and finding.twin.passed else None
    failure = Failure(run.given.text, run.expected, got, explanation, twin, survey=finding.topics)
    if tiles := finding.tiles:
        failure = replace(failure, missed=_in_order(tiles.missed), surplus=_in_order(tiles.surplus))
    return [failure]
