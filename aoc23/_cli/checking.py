"""`aoc23 check`."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from aoc23._cli.saving import refuse_input_as, saving
from aoc23._cli.solving import complain_of
from aoc23._cli.streams import CommandError, complain, say
from aoc23._debug.check import examine, refusal
from aoc23._debug.own_input import own_input
from aoc23._debug.report import Report
from aoc23._debug.running.find_input import HarmError
from aoc23._debug.running.inputs import OwnInput
from aoc23._debug.running.runner import Budget
from aoc23._debug.side_by_side import MOST_SHOWN
from aoc23._debug.solvers import launch_of
from aoc23._debug.stepping import step_through
from aoc23._solve import solve
from aoc23._text import printable


def check(options: Namespace) -> int:
    inputs = {}
    for name in filter(None, [options.input, options.file_to_run]):
        try:
            inputs[name] = own_input(options.day, sys.stdin.buffer if name == "-" else Path(name))
        except (OSError, ValueError, MemoryError) as error:
            return complain_of(name, error)
    own = inputs.get(options.input)
    try:
        if options.file_to_run:
            return _run_once(options, own, inputs[options.file_to_run])
        return _judge(options, own)
    except (OSError, HarmError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        if not options.json:
            raise CommandError(cause) from None
        say([json.dumps(refusal(options.day, options.part or 1, cause).as_json())])
        return 1


def _run_once(options: Namespace, own: OwnInput | None, given: OwnInput) -> int:
    launch, budget = launch_of(options.tail), Budget(options.timeout)
    status, is_own = step_through(options.day, launch, own, given, budget)
    if not is_own:
        part1, part2 = solve(options.day, given.tidy)
        answers = f"part 1 should be {part1}, and part 2 should be {part2}"
        say([f"\nFor {printable(given.name)}, {answers}."])
    return int(status != 0)


def _judge(options: Namespace, own: OwnInput | None) -> int:
    if options.output and own:
        refuse_input_as(options.output, options.input)
    parts = [options.part] if options.part else [1, 2]
    reports = examine(
        options.day, launch_of(options.tail), parts, own, options.answer, Budget(options.timeout)
    )
    if found := reports[0].own:
        for note in found.notes:
            complain(note)
        if options.json and not own:
            complain(f"Your solver reads {printable(found.name)}.")
    if options.json:
        say(json.dumps(report.as_json()) for report in reports)
    else:
        say(["\n\n".join(map(str, reports))])
    failed = [report for report in reports if report.failures]
    if failed:
        _save_failure(failed[0], options)
    return int(bool(failed))


def _save_failure(report: Report, options: Namespace) -> None:
    given, name = report.findings[0].run.given, options.output
    own_name = report.own.name if report.own and report.own.path else None
    if name:
        if own_name:
            refuse_input_as(name, own_name)
        with saving(name) as file:
            file.buffer.write(bytes(given))
    if options.json or report.verdict == "unusable":
        return
    if not name and given.text.count("\n") > MOST_SHOWN:
        with (
            suppress(OSError),
            tempfile.NamedTemporaryFile(prefix="aoc23-", suffix=".txt", delete=False) as spare,
        ):
            spare.write(bytes(given))
            name = spare.name
    advice = "The first failing input is saved. To step through it, run:"
    if not name:
        advice = "To step through the first failure, save it with -o failing.txt, and run:"
        name = "failing.txt"
    named = ["--input", own_name] if own_name else []
    words = ["aoc23", "check", str(options.day), *named, "--run", name, "--", *options.tail]
    quoted = subprocess.list2cmdline if os.name == "nt" else shlex.join
    say(["", advice, f"  {printable(quoted(words))}"])
