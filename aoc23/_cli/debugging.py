"""`aoc23 check`, `aoc23 cases` and `aoc23 diagnose`."""

import csv
import json
import os
import signal
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from aoc23._cli.saving import refuse_input_as, saving
from aoc23._cli.solving import complain_of, read_named
from aoc23._cli.streams import CommandError, complain, say
from aoc23._debug import cures
from aoc23._debug.cases import cases as cases_of
from aoc23._debug.diagnose import diagnosis_of
from aoc23._debug.own import own_input
from aoc23._debug.report import Report, fits_in_report
from aoc23._debug.verdict import examine, refusal
from aoc23._text import printable


def check(options: Namespace, command: list[str]) -> int:
    # Ending by an exception removes the scratch copy, and stops the solver, before we are gone.
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
    own, name = None, options.input
    if name is not None:
        try:
            own = own_input(options.day, sys.stdin.buffer if name == "-" else Path(name))
        except (OSError, ValueError, MemoryError) as error:
            return complain_of(name, error)
        if options.output:
            refuse_input_as(options.output, name)
    try:
        report = examine(options.day, options.part, command, own, options.timeout)
    except OSError as error:
        cure = cures.cannot_run(command[0], error)
        if not options.json:
            raise CommandError(cure) from None
        report = refusal(options.day, options.part, cure)
    for note in report.own.reading.all_notes() if report.own else []:
        complain(note)
    if options.json and report.own and report.own.found:
        complain(f"Your solver reads {printable(report.own.name)}.")
    say([_as_json(report) if options.json else str(report)])
    if report.failures:
        _save_failure(report, options)
    return int(report.verdict != "right")


def _as_json(report: Report) -> str:
    keys = ["day", "part", "verdict", "answer", "runs"]
    failures = [asdict(failure) for failure in report.failures]
    return json.dumps({key: getattr(report, key) for key in keys} | {"failures": failures})


def _save_failure(report: Report, options: Namespace) -> None:
    text, name = report.failures[0].input, options.output
    if name:
        if report.own and report.own.path:
            refuse_input_as(name, str(report.own.path))
        with saving(name) as file:
            file.write(text)
    elif not fits_in_report(text) and not options.json and report.verdict != "unusable":
        with (
            suppress(OSError),
            tempfile.NamedTemporaryFile(prefix="aoc23-", suffix=".txt", delete=False) as spare,
        ):
            spare.write(text.encode(errors="surrogateescape"))
            say([f"\nThe first failing input is saved in {spare.name}"])


def cases(options: Namespace) -> int:
    folder = Path(options.folder)
    named = {f"{case.name}.txt": case for case in cases_of(options.day)}
    try:
        for name in [*named, "answers.tsv"]:
            if os.path.lexists(folder / name):
                raise FileExistsError(f"it has a {name} already")
        folder.mkdir(parents=True, exist_ok=True)
        for name, case in named.items():
            with open(folder / name, "x", newline="") as file:
                file.write(case.text)
        with open(folder / "answers.tsv", "x", newline="") as file:
            table = csv.writer(file, delimiter="\t", lineterminator="\n")
            table.writerow(["file", "day", "part1", "part2"])
            table.writerows([name, options.day, c.part1, c.part2] for name, c in named.items())
    except OSError as error:
        reason = error.strerror or error
        raise CommandError(f"cannot write to {printable(str(folder))}: {reason}") from None
    say([f"Wrote {len(named)} inputs and answers.tsv to {printable(str(folder))}"])
    return 0


def diagnose(options: Namespace) -> int:
    try:
        reading = read_named(options.day, options.file, keep=True)
    except (OSError, ValueError, MemoryError) as error:
        return complain_of(options.file, error)
    for note in reading.notes:
        complain(note)
    diagnosis = diagnosis_of(reading, options.part, options.answer)
    say([str(diagnosis)])
    return 0 if diagnosis.correct else 1
