"""`aoc23 check`."""

import json
import os
import stat
import sys
import tempfile
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aoc23._lent import CommandError, complain, complain_of, printable, saving, say, wants_color
from aoc23_check.check import examine, not_judged
from aoc23_check.commands.debugging import source_named
from aoc23_check.commands.stepping import step_through
from aoc23_check.inputs import OwnInput, is_large, own_input_from
from aoc23_check.report.blocks import block_as_text, in_color
from aoc23_check.report.layout import as_json, as_text, on_unread_input, remarks_on
from aoc23_check.report.report import Report, failed, with_failing_input
from aoc23_check.request import Request, as_typed_in_a_shell, request_for
from aoc23_check.solver.project.find_input import nearby_name
from aoc23_check.solver.solver import NoSandboxError
from aoc23_check.steps.obstacles import no_sandbox
from aoc23_check.trial import Trial

_LARGEST_REPLACED = 100_000  # bytes; a larger file is not even read


def _request_in(options: Namespace) -> Request:
    if options.extra or not options.tail:
        raise ValueError("put your solver's command after --, as in: -- python day7.py")
    if options.file_to_run and (options.json or options.output):
        raise ValueError("--run gives no report, so it takes neither --json nor -o")
    request = request_for(options.day, options.tail, options.part, options.timeout, options.answer)
    typed = as_typed_in_a_shell(options.tail)
    return request._replace(
        sandbox=not options.no_sandbox, solver_as_typed=typed, is_from_python=False
    )


def check(options: Namespace) -> int:
    try:
        request = _request_in(options)
    except ValueError as error:
        options.fail(str(error))
    inputs = {}
    for name in filter(None, [options.input, options.file_to_run]):
        try:
            inputs[name] = own_input_from(options.day, source_named(name))
        except (OSError, ValueError, MemoryError) as error:
            return complain_of(name, error)
    request = request._replace(own_input=inputs.get(options.input) or _redirected_input(options))
    try:
        if options.file_to_run:
            return step_through(request, inputs[options.file_to_run])
        return _judge(request, options)
    except NoSandboxError:  # under --run, since a report tells of that itself
        advice = no_sandbox(request, run=as_typed_in_a_shell([options.file_to_run]))
        complain("\n".join(map(block_as_text, advice)))
        return 1
    except OSError as error:
        reason = error.strerror or str(error)
        if not options.json:
            raise CommandError(reason, 1) from None
        say(json.dumps(as_json(each)) for each in not_judged(Trial(request), [reason]))
        return 1


def _file_on_stdin(day: int) -> OwnInput:
    if sys.platform == "linux" and os.path.isfile(name := os.path.realpath("/dev/stdin")):
        return own_input_from(day, Path(name))._replace(name=nearby_name(Path(name)))
    start = os.lseek(0, 0, os.SEEK_CUR)
    data = sys.stdin.buffer.read()
    os.lseek(0, start, os.SEEK_SET)  # under --run, it may be meant for a debugger
    return own_input_from(day, data)


def _redirected_input(options: Namespace) -> OwnInput | None:
    """Returns the input that came by `< input.txt`, if one did."""
    with suppress(OSError):
        status = os.fstat(0)
        if stat.S_ISREG(status.st_mode) and status.st_size and options.file_to_run != "-":
            try:
                return _file_on_stdin(options.day)
            except (ValueError, MemoryError) as error:
                if not options.file_to_run:
                    complain(f"The file on standard input is left out, as it is no input: {error}")
    return None


def _may_be_replaced(day: int, file: Path, own: OwnInput | None) -> bool:
    """Says whether it holds nothing but a small input, as one that an earlier check saved does."""
    with suppress(OSError, ValueError):
        if file.is_file() and file.stat().st_size < _LARGEST_REPLACED:
            held = own_input_from(day, file)
            return not (is_large(held.tidy) or held.notes or (own and own.tidy == held.tidy))
    return False


def _refuse_other_work(options: Namespace, own: OwnInput | None) -> None:
    name = options.output
    if name and os.path.exists(name) and not _may_be_replaced(options.day, Path(name), own):
        raise CommandError(
            f"-o replaces only a small input that is not your own, and {printable(name)} is "
            "something else. Give another name, or remove that file.",
            2,
        )


def _judge(request: Request, options: Namespace) -> int:
    _refuse_other_work(options, request.own_input)
    reports = examine(request)
    own = reports[0].trial.own_input
    for note in own.notes if own else ():
        complain(note)
    if options.json:
        if own and own.path and not request.own_input:
            complain(f"Your program reads {printable(own.name)}.")
        for remark in filter(None, [on_unread_input(reports), *remarks_on(reports)]):
            complain(block_as_text(remark))
        say(json.dumps(as_json(report)) for report in reports)
    else:
        say([in_color(as_text(reports)) if wants_color() else as_text(reports)])
    if report := next((each for each in failed(reports) if not each.fault.is_a_question), None):
        _save_failure(report, reports, options)
    return int(bool(failed(reports)))


def _save_failure(report: Report, reports: Sequence[Report], options: Namespace) -> None:
    """Saves the failing input, and says how to run the program on it."""
    own = report.trial.own_input
    failing = bytes(report.fault.run.given)
    name = options.output
    if name:
        _refuse_other_work(options, own)
        with saving(name) as file:
            file.buffer.write(failing)
    if options.json or not with_failing_input(reports):
        return
    if not name:
        try:
            with tempfile.NamedTemporaryFile(prefix="aoc23-", suffix=".txt", delete=False) as spare:
                spare.write(failing)
        except OSError:
            say(["", "To save the failing input, add -o FILE."])
            return
        name = spare.name
    # With the input named, the next run need not look for it again.
    request = report.trial.request._replace(own_input=own if own and own.path else None)
    command = request.typed_with(run=as_typed_in_a_shell([name]))
    saved = f"failing input of part {report.trial.part}" if reports[1:] else "failing input"
    say(["", f"The {saved} is saved. To run your program on it:", f"  {command}"])
