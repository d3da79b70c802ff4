"""Gets a command running in the copy of its project, and finds out which input it reads."""

import math
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from aoc23_check.inputs import NONSENSE, OwnInput, Saved, is_large
from aoc23_check.puzzle import Puzzle
from aoc23_check.reading.printout import numbers_differ, values_in
from aoc23_check.request import Request
from aoc23_check.runner import Runner
from aoc23_check.solver.children import memory_limit
from aoc23_check.solver.command import Command, Launch
from aoc23_check.solver.outcome import Outcome
from aoc23_check.solver.project.aocd_cache import AocdCache
from aoc23_check.solver.project.environment import environment_in
from aoc23_check.solver.project.find_input import Candidate, cached_by_aocd, candidates_in
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.project.project_files import folders_around, missed_in, named_by
from aoc23_check.solver.project.routes import InputFile, Route
from aoc23_check.solver.project.tools import borrowed_for, shared_cargo_target
from aoc23_check.solver.python.command import FunctionCommand, PythonCommand
from aoc23_check.solver.python.sending import pickled
from aoc23_check.solver.sandbox.system import start_unconfined, system_sandbox

_MOST_CANDIDATES_TRIED = 12


class NoSandboxError(Exception):
    """The command was not run, since nothing here can hold it."""


def _routes_of(own: OwnInput | None, candidates: list[Candidate]) -> tuple[Route, ...]:
    """The program may also read a duplicate, however that is saved."""
    if not own:
        return ()
    routes = [route for each in candidates if each.input.tidy == own.tidy for route in each.routes]
    return (*routes, InputFile(own.path.resolve())) if own.path else tuple(routes)


@dataclass
class Session:
    """A command that has run once in its copy, on what is likeliest to be the user's own input."""

    runner: Runner
    command: Command
    candidates: list[Candidate]
    own_input: OwnInput | None
    usual_input: Saved
    first_outcome: Outcome

    def find_own_input(self) -> None:
        """Settles `own_input` and the routes of `command`, unless the user has named the input."""
        if self.own_input or isinstance(self.command, FunctionCommand):
            return
        if self.command.aocd.was_used:
            self.own_input = cached_by_aocd(self.command.aocd.day)
        elif not self.command.takes_a_name:
            self.own_input = self._candidate_that_matters()
            self.command = replace(self.command, routes=_routes_of(self.own_input, self.candidates))
        if self.own_input:
            self.usual_input = self.own_input.saved

    def other_input_read(self) -> OwnInput | None:
        """This is for a program that does not read the input which the user has named."""
        self.command.restore_routes()
        return self._candidate_that_matters()

    @property
    def unread_input(self) -> OwnInput | None:
        """This is a full-size input in the project, if the program reads a small one."""
        if not self.own_input or is_large(self.own_input.tidy):
            return None
        return next((each.input for each in self.candidates if is_large(each.input.tidy)), None)

    @cached_property
    def reads_stdin(self) -> bool:
        """If the program opens /dev/stdin, that leaves no trace, and only another run can tell."""
        if self.first_outcome.read_stdin or self.first_outcome.timed_out:
            return self.first_outcome.read_stdin
        return self._differs(replace(self.command, stdin=NONSENSE), self.usual_input)

    @cached_property
    def _two_usual_runs(self) -> list[Outcome]:
        return [self.runner.run(self.command, self.usual_input) for _ in range(2)]

    def _differs(self, command: Command, given: Saved) -> bool:
        try:
            changed = self.runner.run(command, given)
        finally:
            command.restore_routes()
        if changed.at_worst.symptom != self.first_outcome.at_worst.symptom:
            return True
        may_differ = values_in(changed) != values_in(self.first_outcome)  # if only in timings
        return may_differ and numbers_differ(changed, *self._two_usual_runs)

    def _candidate_that_matters(self) -> OwnInput | None:
        """Finds the input that is read: with nonsense in its place, the outcome differs."""
        for found, routes in self.candidates[:_MOST_CANDIDATES_TRIED]:
            if not is_large(found.tidy) and self.reads_stdin:
                break  # this is an example, on which the command only checks itself
            if self._differs(
                replace(self.command, routes=routes, stdin=self.usual_input), NONSENSE
            ):
                return found
        return None

    def leave_as_by_hand(self) -> None:
        """Runs the user's input last, so that whatever the program keeps is for that input."""
        has_real_input = self.own_input or self.candidates
        is_needed = self.runner.last_given != self.usual_input and not self.first_outcome.timed_out
        if has_real_input and is_needed:
            self.runner.progress.headline = "Ending with your own input; Ctrl-C skips that."
            with suppress(KeyboardInterrupt):  # which must not lose the report
                self.runner.run(self.command, self.usual_input)


def _likeliest_input(own: OwnInput | None, candidates: list[Candidate], puzzle: Puzzle) -> Saved:
    inputs = [candidate.input for candidate in candidates]
    large = [each for each in inputs if is_large(each.tidy)]
    likeliest = next(filter(None, [own, *large, cached_by_aocd(puzzle.NUMBER), *inputs]), None)
    return likeliest.saved if likeliest else Saved(puzzle.basic_probes(None)[0])


def _command_for(request: Request, launch: Launch, copy: ProjectCopy, stack: ExitStack) -> Command:
    confined = stack.enter_context(system_sandbox(copy.scratch)) if request.sandbox else None
    lacks_sandbox = request.sandbox and not confined
    start = confined or start_unconfined
    aocd = AocdCache(copy.scratch / "aocd", request.day)
    aocd.fill()
    variables = environment_in(copy)
    most_memory = memory_limit() if request.sandbox else math.inf
    if not (launch.notebook or launch.function):
        if lacks_sandbox:
            raise NoSandboxError
        variables |= borrowed_for(copy, start)
        return Command(tuple(launch.words), copy, aocd, start, variables, most_memory)
    kind, words = PythonCommand, tuple(launch.words)
    if launch.function:
        file = copy.scratch / "function.pickle"
        file.write_bytes(pickled(launch.function, copy.redirection.of_word))
        kind, words = FunctionCommand, (str(file),)
    command = kind(words, copy, aocd, start, variables, most_memory, holds_itself=lacks_sandbox)
    stack.callback(command.server.stop)
    return command


def _begin(request: Request, command: Command, puzzle: Puzzle, runner: Runner) -> Session:
    own = request.own_input
    if isinstance(command, FunctionCommand):  # it gets its input by no file, and builds nothing
        given = own.saved if own else Saved(puzzle.basic_probes(None)[0])
        return Session(runner, command, [], own, given, runner.outcome(command, given))
    candidates = candidates_in(command.copy, puzzle)
    command = replace(command, routes=_routes_of(own, candidates))
    usual_input = _likeliest_input(own, candidates, puzzle)
    # The outcome is not remembered, since a first run may also build.
    return Session(runner, command, candidates, own, usual_input, runner.run(command, usual_input))


def _missed(session: Session, wanted: list[Path]) -> list[Path]:
    """Returns what the command's errors ask for, if it really exists and is not in the copy."""
    copy = session.command.copy
    folders = folders_around(copy.folder) + [path.parent for path in wanted]
    outcome = session.first_outcome
    errors = [outcome.complaints, *(error.trace for error in outcome.notebook.errors)]
    paths = dict.fromkeys(missed_in("\n".join(errors), folders))
    return [path for path in paths if path not in wanted and not os.path.lexists(copy.of(path))]


@contextmanager
def session_for(
    request: Request, launch: Launch, puzzle: Puzzle, runner: Runner
) -> Iterator[Session]:
    """Begins again with a larger copy for as long as the command misses a file that exists."""
    words = [*(shutil.which(word) or word for word in launch.words[:1]), *launch.words[1:]]
    wanted = list(named_by(words, launch.folder))
    if request.own_input and request.own_input.path:
        wanted.append(request.own_input.path)
    elsewhere = list(filter(None, [shared_cargo_target(launch.folder)]))
    while True:
        with ExitStack() as stack:
            copy = stack.enter_context(ProjectCopy(launch.folder, tuple(wanted), elsewhere))
            session = _begin(request, _command_for(request, launch, copy, stack), puzzle, runner)
            if not (missed := _missed(session, wanted)):
                yield session
                if not request.sandbox:
                    session.leave_as_by_hand()
                return
        wanted += missed
