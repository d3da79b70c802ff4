"""`--run`: one run on the user's terminal, for their prints and their debugger."""

import re
from dataclasses import replace
from functools import partial

from aoc23._debug.own_input import own_input
from aoc23._debug.running.command import Launch
from aoc23._debug.running.find_input import first_run
from aoc23._debug.running.inputs import OwnInput, is_large
from aoc23._debug.running.runner import Budget, Runner

_DEBUGGER_PROMPT = re.compile(r"\((pdb\+*|gdb|lldb|dlv)\)|ipdb>|debug>|DB<\d", re.IGNORECASE)


def step_through(
    day: int, launch: Launch, own: OwnInput | None, given: OwnInput, budget: Budget
) -> tuple[int, bool]:
    """Returns the exit status, and whether `given` is the user's own input.

    As always, the command first shows on that input that it does no harm. A command that is a
    debugger cannot be probed for the file that it reads, so every likely one is replaced.
    """
    with first_run(Runner(budget), launch, own, partial(own_input, day), given.saved) as first:
        command, outcome = first.command, first.outcome
        likely = [each for each in first.candidates if is_large(each.input.tidy)]
        if not own:
            files = (file for each in likely or first.candidates for file in each.files)
            command = replace(command, files=tuple(files))
        on_stdin = outcome.read_stdin and not _DEBUGGER_PROMPT.search(
            outcome.stdout + outcome.stderr
        )
        status = command.run_attached(given.saved, on_stdin=on_stdin)
    owns = [own] if own else [each.input for each in likely]
    return status, any(each.tidy == given.tidy for each in owns)
