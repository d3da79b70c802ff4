"""`--run`: one run on the user's terminal, for their prints and their debugger."""

import re
from dataclasses import replace
from typing import NamedTuple

from aoc23_check.inputs import OwnInput, is_large
from aoc23_check.request import Request
from aoc23_check.runner import Runner
from aoc23_check.solver.command import Launch
from aoc23_check.solver.outcome import Outcome
from aoc23_check.steps.days import DAYS
from aoc23_check.steps.start import session_for

_DEBUGGER_PROMPT = re.compile(r"\((pdb\+*|gdb|lldb|dlv)\)|ipdb>|debug>|DB<\d", re.IGNORECASE)


class SteppedRun(NamedTuple):
    outcome: Outcome
    was_on_own_input: bool  # whose answers are for the user to find


def step_through(request: Request, launch: Launch, given: OwnInput) -> SteppedRun:
    """There is no telling which file a debugger's program reads, so all likely ones change."""
    with (
        Runner(request.budget) as runner,
        session_for(request, launch, DAYS[request.day], runner) as session,
    ):
        first = session.first_outcome
        if session.command.aocd.was_used:
            session.find_own_input()
        command = session.command
        likely = [each for each in session.candidates if is_large(each.input.tidy)]
        if not session.own_input:
            routes = (route for each in likely or session.candidates for route in each.routes)
            command = replace(command, routes=tuple(routes))
        is_debugger = _DEBUGGER_PROMPT.search(first.stdout + first.stderr)
        on_stdin = not is_debugger and session.reads_stdin
        runner.progress.clear()
        runner.last_given = given.saved
        try:
            outcome = command.run_attached(given.saved, on_stdin=on_stdin)
        finally:
            command.restore_routes()
    own_inputs = [session.own_input] if session.own_input else [each.input for each in likely]
    return SteppedRun(outcome, any(each.tidy == given.tidy for each in own_inputs))
