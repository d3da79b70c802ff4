"""Lays out the whole result of `check` as text, as HTML and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from aoc23_check.inputs import is_large
from aoc23_check.progress import kernel_shell
from aoc23_check.report.blocks import Block, Verbatim, block_as_html, block_as_text
from aoc23_check.report.commands import on_a_refusal
from aoc23_check.report.part import (
    failures_of,
    is_about_one_part,
    report_as_html,
    report_as_text,
    text_of,
)
from aoc23_check.report.report import Report, Result, Verdict
from aoc23_check.report.runs import (
    ending_with_last_words,
    last_words_of,
)
from aoc23_check.text import clipped, printable


def _on_harmless_error(result: Result) -> Iterator[Block]:
    """A cell that raises may still be the one that was meant to answer the other part."""
    report = result.reports[0]
    run = report.own_run_as_saved or next(iter(report.runs), None)
    if run and not result.failed_reports and run.outcome.notebook.errors:
        yield "A cell raises an error, though each answer that was judged is right:"
        yield last_words_of(run.outcome.at_worst)


def _on_common_crash(result: Result) -> Iterator[Block]:
    report = result.reports[0]
    if not (crash := report.common_crash):
        return
    if not result.failed_reports and not crash.notebook.errors:
        yield from ending_with_last_words("After its answer, your program always", crash)


def _on_the_sandbox(result: Result) -> Iterator[Block]:
    report = result.reports[0]
    shown = [each.failure.run.outcome.at_worst for each in result.failed_reports]
    if not result.first_failure and report.common_crash:
        shown.append(report.common_crash)
    if report.request.sandbox and (
        line := next(filter(None, (each.refusal for each in shown)), None)
    ):
        yield from on_a_refusal(report.request, line)


def _on_stepping_through(result: Result) -> Iterator[Block]:
    request = result.reports[0].request
    if not (request.is_from_python and result.first_failure):
        return
    if not request.solver.function:
        yield "The failing input is the attribute .input of this WrongAnswer."
        return
    naming = "run `wrong = sys.last_value`" if kernel_shell() else "catch this error as `wrong`"
    yield f"To step through the failure, {naming}, and call:"
    yield Verbatim([f"{request.solver_as_typed}(wrong.input)"])


def remarks_on(result: Result) -> Iterator[Block]:
    """These are about the whole check, and not about one part."""
    yield from _on_harmless_error(result)
    yield from _on_common_crash(result)
    yield from _on_the_sandbox(result)


def _on_unsaved_code(result: Result) -> str:
    """This comes before all else, since the report may be about a bug that is already fixed."""
    if not result.unsaved_code:
        return ""
    line = clipped(result.unsaved_code.partition("\n")[0], 40)
    return (
        f"You have run code that is not saved yet, such as the cell that begins `{line}`. "
        "check reads the saved notebook, so save it, and run check again."
    )


def on_unread_input(result: Result) -> str:
    own = result.reports[0].own_input
    if not (own and result.unread_input):
        return ""
    return (
        f"Your program reads {printable(own.name)}, which is as small as an example, and not "
        f"{printable(result.unread_input.name)}, which has the size of a real input. If you have "
        "forgotten to switch, that is your bug."
    )


def _with_earlier(result: Result) -> Iterator[tuple[Report, Report | None]]:
    reports = sorted(result.reports, key=lambda report: report.verdict is not Verdict.WRONG)
    return zip(reports, [None, *reports], strict=False)


def _on_right_answers(result: Result) -> str:
    own = result.reports[0].own_input
    if not (own and is_large(own.tidy) and result.failed_reports and result.is_right_on_own_input):
        return ""
    name = printable(own.name)
    if len(result.reports) == 1:
        return f"Your answer for {name} is right, so you can submit it."
    return f"Both of your answers for {name} are right, so you can submit them."


def _notes_on_found_input(result: Result) -> Sequence[str]:
    """The notes on an input that the user named are warnings, and come before the check."""
    report = result.reports[0]
    return report.own_input.notes if report.own_input and not report.request.own_input else ()


def as_text(result: Result) -> str:
    paragraphs = [report_as_text(*pair) for pair in _with_earlier(result)]
    remarks = list(remarks_on(result))
    if result.reports[0].request.is_from_python:
        remarks += [*_notes_on_found_input(result), *_on_stepping_through(result)]
    opening = map(
        block_as_text,
        [_on_unsaved_code(result), on_unread_input(result), _on_right_answers(result)],
    )
    return "\n\n".join(filter(None, [*opening, *paragraphs, text_of(remarks)]))


def as_html(result: Result) -> str:
    remarks = [*remarks_on(result), *_notes_on_found_input(result), *_on_stepping_through(result)]
    warning = block_as_html(_on_unsaved_code(result)) + block_as_html(on_unread_input(result))
    page = f'<div class="alert alert-warning">{warning}</div>' if warning else ""
    page += block_as_html(_on_right_answers(result))
    page += "".join(report_as_html(*pair) for pair in _with_earlier(result))
    if remarks:
        page += "<h3>Note</h3>" + "".join(map(block_as_html, remarks))
    # Jupyter would take the text between two $ signs for mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{page}</div>'


def summary_of(result: Result) -> str:
    failed = result.failed_reports
    if not is_about_one_part(failed[0]):
        return f"your program is {failed[0].verdict}"
    return ", and ".join(f"part {each.part} is {each.verdict}" for each in failed)


def as_json(report: Report) -> dict[str, object]:
    return {
        "day": report.request.day,
        "part": report.part,
        "verdict": report.verdict.value,
        "answer": report.answer,
        "runs": report.run_count,
        "failures": list(map(asdict, failures_of(report))),
    }
