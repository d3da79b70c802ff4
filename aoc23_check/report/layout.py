"""Lays out the whole result of `check` as text, as HTML and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from aoc23._lent import clipped, printable
from aoc23_check.inputs import is_large
from aoc23_check.phrases import Block, Verbatim, ending_with_last_words, last_words_of
from aoc23_check.progress import kernel_shell
from aoc23_check.report.blocks import block_as_html, block_as_text
from aoc23_check.report.part import blocks_as_text, failures_of, report_as_html, report_as_text
from aoc23_check.report.report import Report, Verdict, failed, with_failing_input


def _on_harmless_errors(reports: Sequence[Report]) -> Iterator[Block]:
    if failed(reports):
        return
    trial = reports[0].trial
    outcome = (trial.own if trial.own_input else trial.runs[0]).outcome
    if outcome.cell_errors:  # that cell may have been meant to answer the other part
        yield "A cell raises an error, though each answer that was judged is right:"
        yield last_words_of(outcome)
    elif crash := trial.common_crash:
        yield from ending_with_last_words("After its answer, your program always", crash)


def _on_the_sandbox(reports: Sequence[Report]) -> Iterator[Block]:
    trial = reports[0].trial
    shown = [each.fault.run.outcome for each in failed(reports)]
    if not with_failing_input(reports) and trial.common_crash:
        shown.append(trial.common_crash)
    line = next(filter(None, (outcome.denial for outcome in shown)), None)
    if line and trial.request.sandbox:
        yield (
            "Your program runs in a sandbox, which refuses the network and any write outside a "
            f"copy of your project, unless you give {trial.request.no_sandbox_option}. That may be "
            "behind this:"
        )
        yield Verbatim([clipped(line.strip(), 160)])


def _on_stepping_through(reports: Sequence[Report]) -> Iterator[Block]:
    request = reports[0].trial.request
    in_a_kernel = "run `import sys; wrong = sys.last_value`"
    naming = in_a_kernel if kernel_shell() else "catch this error as `wrong`"
    if request.function:
        yield f"To step through the failure, {naming}, and call:"
        yield Verbatim([f"{request.solver_as_typed}(wrong.input)"])
    else:
        yield f"To get the failing input as `wrong.input`, {naming}."


def remarks_on(reports: Sequence[Report]) -> Iterator[Block]:
    """These are about the whole check, and not about one part."""
    yield from _on_harmless_errors(reports)
    yield from _on_the_sandbox(reports)


def _on_unsaved_code(reports: Sequence[Report]) -> str:
    """This comes before all else, since the report may be about a bug that is already fixed."""
    if not (code := reports[0].trial.request.unsaved_code):
        return ""
    line = clipped(code.partition("\n")[0], 40)
    return (
        f"You have run code that is not saved yet, such as the cell that begins `{line}`. "
        "check reads the saved notebook, so save it, and run check again."
    )


def on_unread_input(reports: Sequence[Report]) -> str:
    own = reports[0].trial.own_input
    if not own or not (unread := reports[0].trial.unread_input):
        return ""
    return (
        f"Your program reads {printable(own.name)}, which is as small as an example, and not "
        f"{printable(unread.name)}, which has the size of a real input. If you have "
        "forgotten to switch, that is your bug."
    )


def _with_earlier(reports: Sequence[Report]) -> Iterator[tuple[Report, Report | None]]:
    reports = sorted(reports, key=lambda report: report.verdict is not Verdict.WRONG)
    return zip(reports, [None, *reports], strict=False)


def _on_right_answers(reports: Sequence[Report]) -> str:
    own = reports[0].trial.own_input
    is_right = all(each.answer is not None and each.trial.own.passed for each in reports)
    if not (own and is_large(own.tidy) and failed(reports) and is_right):
        return ""
    name = printable(own.name)
    if len(reports) == 1:
        return f"Your answer for {name} is right, so you can submit it."
    return f"Both of your answers for {name} are right, so you can submit them."


def _closing(reports: Sequence[Report]) -> Iterator[Block]:
    """The command line prints the notes by itself, and those on a named input are warnings."""
    trial = reports[0].trial
    yield from remarks_on(reports)
    if trial.request.is_from_python:
        yield from trial.own_input.notes if trial.own_input and not trial.request.own_input else ()
        yield from _on_stepping_through(reports) if with_failing_input(reports) else ()


def as_text(reports: Sequence[Report]) -> str:
    paragraphs = [report_as_text(*pair) for pair in _with_earlier(reports)]
    opening = [_on_unsaved_code(reports), on_unread_input(reports), _on_right_answers(reports)]
    closing = blocks_as_text(list(_closing(reports)))
    return "\n\n".join(filter(None, [*map(block_as_text, opening), *paragraphs, closing]))


def as_html(reports: Sequence[Report]) -> str:
    warning = block_as_html(_on_unsaved_code(reports)) + block_as_html(on_unread_input(reports))
    page = f'<div class="alert alert-warning">{warning}</div>' if warning else ""
    page += block_as_html(_on_right_answers(reports))
    page += "".join(report_as_html(*pair) for pair in _with_earlier(reports))
    if remarks := list(_closing(reports)):
        page += "<h3>Note</h3>" + "".join(map(block_as_html, remarks))
    # Jupyter would take the text between two $ signs for mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{page}</div>'


def summary_of(reports: Sequence[Report]) -> str:
    worst = failed(reports)[0]
    if not worst.fault.is_about_its_part:
        return f"your program is {worst.verdict}"
    return ", and ".join(f"part {each.trial.part} is {each.verdict}" for each in failed(reports))


def as_json(report: Report) -> dict[str, object]:
    return {
        "day": report.trial.request.day,
        "part": report.trial.part,
        "verdict": report.verdict.value,
        "answer": report.answer,
        "runs": report.run_count,
        "failures": list(map(asdict, failures_of(report))),
    }
