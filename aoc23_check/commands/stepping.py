"""`--run`: one run on the user's terminal, for their prints and their debugger."""

import re
from dataclasses import replace

from aoc23 import solve
from aoc23._lent import complain, printable, say
from aoc23_check.inputs import OwnInput
from aoc23_check.phrases import ending_of
from aoc23_check.request import Request
from aoc23_check.solver.outcome import Ending
from aoc23_check.steps.start import started
from aoc23_check.trial import Trial

_DEBUGGER_PROMPT = re.compile(r"\((pdb\+*|gdb|lldb|dlv)\)|ipdb>|debug>|DB<\d", re.IGNORECASE)


def step_through(request: Request, given: OwnInput) -> int:
    """Returns the exit status. The answers for the user's own input are left for them to find."""
    trial = Trial(request)
    with started(trial) as start:
        if start.command.aocd.was_used:
            start.find_own_input()
        command = start.command
        if not trial.own_input:
            # There is no telling which file a debugger's program reads, so all likely ones change.
            likely = [each for each in start.candidates if each.input in start.large_inputs]
            routes = (route for each in likely or start.candidates for route in each.routes)
            command = replace(command, routes=tuple(routes))
        is_debugger = _DEBUGGER_PROMPT.search(start.outcome.stdout + start.outcome.stderr)
        on_stdin = not is_debugger and start.reads_stdin
        trial.progress.close()
        try:
            outcome = command.run_attached(given.saved, on_stdin=on_stdin)
        finally:
            command.restore_routes()
    if outcome.ending is Ending.OUT_OF_MEMORY:
        complain(f"Your program {ending_of(outcome)}.")
    own_inputs = [trial.own_input] if trial.own_input else start.large_inputs
    if not any(each.tidy == given.tidy for each in own_inputs):
        part1, part2 = solve(request.day, given.tidy)
        answers = f"part 1 should be {part1}, and part 2 should be {part2}"
        say([f"\nFor {printable(given.name)}, {answers}."])
    return int(not outcome.finished)
