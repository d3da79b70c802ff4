"""`--run`: one run on the user's terminal, for their prints and their debugger."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from aoc23 import solve
from aoc23._lent import complain, printable, say
from aoc23_check.inputs import OwnInput, gives_away, is_large
from aoc23_check.phrases import ending_of
from aoc23_check.request import Request
from aoc23_check.solver.outcome import Ending
from aoc23_check.steps.start import started
from aoc23_check.trial import Trial


def _answers_to_tell(day: int, text: str, own_inputs: Sequence[OwnInput]) -> Iterator[str]:
    if is_large(text) and not own_inputs:
        return  # it may be the user's
    for part, answer in enumerate(solve(day, text), 1):
        if not any(gives_away(day, part, text, own.tidy) for own in own_inputs):
            yield f"part {part} should be {answer}"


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
        on_stdin = start.reads_stdin and not start.is_in_a_debugger
        trial.progress.close()
        try:
            outcome = command.run_attached(given.saved, on_stdin=on_stdin)
        finally:
            command.restore_routes()
    if outcome.ending is Ending.OUT_OF_MEMORY:
        complain(f"Your program {ending_of(outcome)}.")
    own_inputs = [trial.own_input] if trial.own_input else start.large_inputs
    if answers := ", and ".join(_answers_to_tell(request.day, given.tidy, own_inputs)):
        say([f"\nFor {printable(given.name)}, {answers}."])
    return int(not outcome.finished)
