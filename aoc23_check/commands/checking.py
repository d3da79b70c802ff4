"""`aoc23 check`."""

import json
import os
import stat
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from aoc23 import solve
from aoc23_check.arguments import checked_answer, checked_timeout, launch_of
from aoc23_check.check import examine, refusal
from aoc23_check.commands.host import Host, source_named
from aoc23_check.commands.stepping import step_through
from aoc23_check.inputs import OwnInput, is_large
from aoc23_check.own_input import own_input_from
from aoc23_check.report.blocks import block_as_text
from aoc23_check.report.commands import as_typed_in_a_shell, command_with, without_a_sandbox
from aoc23_check.report.layout import as_json, as_text, on_unread_input, remarks_on
from aoc23_check.report.report import Report, Result
from aoc23_check.report.runs import ending_of
from aoc23_check.request import Request
from aoc23_check.runner import Budget
from aoc23_check.solver.command import Launch
from aoc23_check.solver.outcome import Ending
from aoc23_check.solver.project.find_input import nearby_name
from aoc23_check.steps.obstacles import CannotStart
from aoc23_check.steps.start import NoSandboxError
from aoc23_check.text import printable

_LARGEST_REPLACED = 100_000  # bytes; a larger file is not even read


def _check_usage(options: Namespace) -> None:
    if options.extra or not options.tail:
        options.fail("put your solver's command after --, as in: -- python day7.py")
    try:
        if options.timeout is not None:
            checked_timeout(options.timeout)
        if options.answer is not None:
            checked_answer(options.answer, options.part)
    except ValueError as error:
        options.fail(str(error))
    if options.file_to_run and (options.json or options.output):
        options.fail("--run gives no report, so it takes neither --json nor -o")


def check(options: Namespace) -> int:
    host: Host = options.host
    _check_usage(options)
    inputs = {}
    for name in filter(None, [options.input, options.file_to_run]):
        try:
            inputs[name] = own_input_from(options.day, source_named(name))
        except (OSError, ValueError, MemoryError) as error:
            return host.complain_of(name, error)
    launch = launch_of(options.tail)
    request = Request(
        options.day,
        launch,
        parts=[options.part] if options.part else [1, 2],
        own_input=inputs.get(options.input) or _redirected_input(options),
        answer=options.answer,
        budget=Budget(options.timeout),
        sandbox=not options.no_sandbox,
        solver_as_typed=as_typed_in_a_shell(options.tail),
        is_from_python=False,
    )
    try:
        if options.file_to_run:
            return _run_once(request, launch, inputs[options.file_to_run], options)
        return _judge(request, options)
    except OSError as error:
        reason = error.strerror or str(error)
        if not options.json:
            raise host.error(reason, 1) from None
        host.say(
            json.dumps(as_json(each)) for each in refusal(request, CannotStart(reason)).reports
        )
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
    host: Host = options.host
    with suppress(OSError):
        status = os.fstat(0)
        if stat.S_ISREG(status.st_mode) and status.st_size:
            try:
                return _file_on_stdin(options.day)
            except (ValueError, MemoryError) as error:
                if not options.file_to_run:
                    host.complain(
                        f"The file on standard input is left out, as it is no input: {error}"
                    )
    return None


def _run_once(request: Request, launch: Launch, given: OwnInput, options: Namespace) -> int:
    host: Host = options.host
    try:
        run = step_through(request, launch, given)
    except NoSandboxError:
        advice = without_a_sandbox(request, run=as_typed_in_a_shell([options.file_to_run]))
        host.complain("\n".join(map(block_as_text, advice)))
        return 1
    if run.outcome.ending is Ending.OUT_OF_MEMORY:
        host.complain(f"Your program {ending_of(run.outcome)}.")
    if not run.was_on_own_input:
        part1, part2 = solve(request.day, given.tidy)
        answers = f"part 1 should be {part1}, and part 2 should be {part2}"
        host.say([f"\nFor {printable(given.name)}, {answers}."])
    return int(not run.outcome.finished)


def _may_be_replaced(day: int, file: Path, own: OwnInput | None) -> bool:
    """Says whether it holds nothing but a small input, as one that an earlier check saved does."""
    with suppress(OSError, ValueError):
        if file.is_file() and file.stat().st_size < _LARGEST_REPLACED:
            held = own_input_from(day, file)
            return not (is_large(held.tidy) or held.notes or (own and own.tidy == held.tidy))
    return False


def _refuse_other_work(options: Namespace, own: OwnInput | None) -> None:
    host: Host = options.host
    name = options.output
    if name and os.path.exists(name) and not _may_be_replaced(options.day, Path(name), own):
        raise host.error(
            f"-o replaces only a small input that is not your own, and {printable(name)} is "
            "something else. Give another name, or remove that file.",
            2,
        )


def _judge(request: Request, options: Namespace) -> int:
    host: Host = options.host
    _refuse_other_work(options, request.own_input)
    result = examine(request)
    own = result.reports[0].own_input
    for note in own.notes if own else ():
        host.complain(note)
    if options.json:
        if own and own.path and not request.own_input:
            host.complain(f"Your program reads {printable(own.name)}.")
        for remark in filter(None, [on_unread_input(result), *remarks_on(result)]):
            host.complain(block_as_text(remark))
        host.say(json.dumps(as_json(report)) for report in result.reports)
    else:
        host.say([as_text(result)])
    if result.failed_reports:
        _save_failure(result, options)
    return int(bool(result.failed_reports))


def _failing_input(report: Report) -> bytes:
    return bytes(report.failure.run.given)


def _save_failure(result: Result, options: Namespace) -> None:
    """Saves the failing input, and says how to run the program on it."""
    host: Host = options.host
    report = result.first_failure or result.failed_reports[0]
    own = report.own_input
    name = options.output
    if name:
        _refuse_other_work(options, own)
        with host.saving(name) as file:
            file.buffer.write(_failing_input(report))
    if options.json or not result.first_failure:
        return
    if not name:
        try:
            with tempfile.NamedTemporaryFile(prefix="aoc23-", suffix=".txt", delete=False) as spare:
                spare.write(_failing_input(report))
        except OSError:
            host.say(["", "To save the failing input, add -o FILE."])
            return
        name = spare.name
    # With the input named, the next run need not look for it again.
    request = report.request._replace(own_input=own if own and own.path else None)
    command = command_with(request, run=as_typed_in_a_shell([name]))
    saved = f"failing input of part {report.part}" if result.reports[1:] else "failing input"
    host.say(["", f"The {saved} is saved. To run your program on it:", f"  {command}"])
