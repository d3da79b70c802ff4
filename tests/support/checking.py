"""Ways to call `check` that tests of the debugger share."""

import io
import json
import sys
import tempfile
import traceback
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from helpers import flat, run

import aoc23
from aoc23_check.check import examine, reports_on
from aoc23_check.inputs import own_input_from
from aoc23_check.report.layout import as_text
from aoc23_check.report.part import failures_of, report_as_text
from aoc23_check.report.report import failed
from aoc23_check.report.wrong_answer import wrong_answer
from aoc23_check.request import request_for
from aoc23_check.solver.outcome import Ending, Outcome
from aoc23_check.solver.python.calling import result_as_text
from aoc23_check.solver.sandbox.system import system_sandbox
from aoc23_check.steps.start import started
from aoc23_check.trial import Trial

with tempfile.TemporaryDirectory() as folder, system_sandbox(Path(folder).resolve()) as starter:
    HAS_SANDBOX = starter is not None
needs_sandbox = pytest.mark.skipif(not HAS_SANDBOX, reason="this system has no sandbox")
CHECK = ["check", "7"] if HAS_SANDBOX else ["check", "7", "--no-sandbox"]

# These are fields of a request.
USUAL = {}
# What a slow solver gets, so no explanation may need more.
SMALL_INPUTS = {"large_input_seconds": 0}
# This allows only the probes, which show that inputs get in and answers come out.
NO_SEARCH = {"search_seconds": 0}

OWN = aoc23.generate(7, seed=9)
ANSWER = aoc23.solve(7, OWN).part2
PYTHON = [sys.executable, "-S"]
# A right solver for part 2 of day 7, as source that needs no package.
SOLVER = """import os, sys
def strength(line):
    hand = line[:5]
    groups = sorted(map(hand.count, set(hand) - {"J"}), reverse=True) or [0]
    groups[0] += hand.count("J")
    return groups, ["J23456789TQKA".index(card) for card in hand]
def total(text):
    ranked = enumerate(sorted(text.splitlines(), key=strength), 1)
    return sum(rank * int(line[6:]) for rank, line in ranked)
"""
READS_OWN = 'print(total(open("input.txt").read()))'


class Told:
    """A report, with its words and its finding within easy reach."""

    def __init__(self, report, result):
        self.report = report
        self.result = result

    def __getattr__(self, name):
        return getattr(self.report if hasattr(self.report, name) else self.report.trial, name)

    def __str__(self):
        return report_as_text(self.report)

    @property
    def in_full(self):
        return as_text(self.result)

    @property
    def failures(self):
        return failures_of(self.report)

    @property
    def words(self):
        return flat(self)

    @property
    def mistake(self):
        cause = self.report.finding.cause
        return cause.mistake.name if cause else ""


class PlainCall:
    """A solver that runs in this process, for the tests of all that comes after a run."""

    def __init__(self, function):
        self.function = function

    def watched(self):
        return self

    def run(self, given, limit):
        printed = io.StringIO()
        try:
            with redirect_stdout(printed):
                result = result_as_text(self.function(given.text))
        except TimeoutError:  # which stands for a hang
            return Outcome(ending=Ending.TIMED_OUT, limit=limit)
        except Exception as error:
            trace = "".join(traceback.format_exception_only(error))
            return Outcome(printed.getvalue(), trace, Ending.CRASHED, 1, type(error).__name__)
        return Outcome(printed.getvalue(), result=result)


def request_of(day, solver, parts=(1, 2), own=None, answer=None, budget=SMALL_INPUTS, sandbox=None):
    """Unless `sandbox` says otherwise, the solver runs in the sandbox if it can have one here."""
    request = request_for(day, solver, None, None, None)
    if sandbox is None:
        sandbox = HAS_SANDBOX or bool(request.function or request.notebook)
    own_input = None if own is None else own_input_from(day, own)
    return request._replace(
        parts=parts, own_input=own_input, answer=answer, sandbox=sandbox, **budget
    )


def examined(day, solver, *arguments, plain=True, **options):
    """A function is a plain call, unless `plain` is false."""
    request = request_of(day, solver, *arguments, **options)
    if not (plain and request.function):
        return examine(request)
    trial = Trial(request)
    trial.use(PlainCall(solver))
    return reports_on(trial)


def reports(day, solver, parts=(1, 2), **options):
    result = examined(day, solver, parts, **options)
    return [Told(report, result) for report in result]


def plain_check(day, solver, part=None, input=None, answer=None):
    """This is `aoc23.check` on a plain call."""
    result = examined(day, solver, [part] if part else [1, 2], input, answer, USUAL)
    if failed(result):
        raise wrong_answer(result)
    return result[0].trial.clock.run_count


def finding(day, solver, part=2, **options):
    with pytest.raises(aoc23.WrongAnswer) as caught:
        plain_check(day, solver, part, **options)
    return caught.value


def verdicts(day, solver, **options):
    return {each.part: each.verdict for each in reports(day, solver, **options)}


def report(day, solver, part=2, **options):
    (only,) = reports(day, solver, [part], **options)
    return only


def quick_report(command, **options):
    return report(7, command, **{"budget": NO_SEARCH, "plain": False} | options)


def one_run(solver, sandbox=None):
    """Returns the outcome on the project's input, for a test of how a solver is run."""
    with started(Trial(request_of(7, solver, sandbox=sandbox))) as start:
        return start.outcome


def script(code, name="solve.py"):
    Path(name).write_text(SOLVER + code, "utf-8")
    return [*PYTHON, name]


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def run_check(*words, **options):
    """The command, for day 7."""
    return run(*CHECK, *words, **options)


def shell_script(path, *lines):
    Path(path).write_text("\n".join(["#!/bin/sh", "set -e", *lines]))
    Path(path).chmod(0o755)


def notebook(*cells, name="day 7.ipynb", metadata=()):
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    title = {"cell_type": "markdown", "metadata": {}, "source": "# Part 2: 12345"}
    made = [title, *(code | {"source": cell.splitlines(keepends=True)} for cell in cells)]
    Path(name).write_text(
        json.dumps({"cells": made, "metadata": dict(metadata), "nbformat": 4, "nbformat_minor": 4})
    )
    return name
