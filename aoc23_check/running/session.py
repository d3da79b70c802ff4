"""A command's time in the copy of its project, from a first run as by hand to a last one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from aoc23_check.answers.printout import numbers_differ, values_in
from aoc23_check.inputs import NONSENSE, OwnInput, Saved, is_large
from aoc23_check.project.environment import shared_cargo_target
from aoc23_check.project.find_input import (
    Candidate,
    InputReader,
    cached_by_aocd,
    candidates_in,
)
from aoc23_check.project.project_copy import ProjectCopy
from aoc23_check.project.project_files import folders_around, missed_in, named_by
from aoc23_check.project.routes import InputFile, Route
from aoc23_check.puzzle import Puzzle
from aoc23_check.running.command import Command, Launch
from aoc23_check.running.notebooks.command import NotebookCommand
from aoc23_check.running.runner import Runner
from aoc23_check.running.signals import tidying_up_on_term

_MOST_CANDIDATES_TRIED = 12


class HarmError(Exception):
    """The command changes a real file of the project, even when it runs in the copy."""

    def __init__(self, file: Path) -> None:
        super().__init__(file)
        self.file = file


class Plan(NamedTuple):
    """What a session needs in order to begin."""

    runner: Runner
    launch: Launch
    puzzle: Puzzle
    read_input: InputReader
    own_input: OwnInput | None  # if the user named it


class Session:
    """A command that has run once in its copy, on what is likeliest to be the user's own input."""

    def __init__(self, plan: Plan, command: Command) -> None:
        self._plan = plan
        self.own_input = plan.own_input
        self.candidates = candidates_in(command.copy, plan.puzzle, plan.read_input)
        self.command = replace(command, routes=self._routes_of_own_input())
        self.changed_files: list[Path] = []  # real ones; this is known once the session is over
        self._in_aocd_cache = cached_by_aocd(command.day, plan.read_input)
        self._usual_input = self._likeliest_input()
        # The outcome is not remembered, since a first run may also build.
        self.first_outcome = plan.runner.run(self.command, self._usual_input)

    def _routes_of_own_input(self) -> tuple[Route, ...]:
        """The program may also read a duplicate, however that is saved."""
        if not (own := self.own_input):
            return ()
        same = (each for each in self.candidates if each.input.tidy == own.tidy)
        routes = [route for candidate in same for route in candidate.routes]
        return (*routes, InputFile(own.path.resolve())) if own.path else tuple(routes)

    def _likeliest_input(self) -> Saved:
        inputs = [candidate.input for candidate in self.candidates]
        large = [each for each in inputs if is_large(each.tidy)]
        for own in [self.own_input, *large, self._in_aocd_cache, *inputs]:
            if own:
                return own.saved
        return Saved(self._plan.puzzle.basic_probes(None)[0])

    def find_own_input(self) -> None:
        """Settles `own_input` and the routes of `command`, unless the user has named the input."""
        if self.own_input:
            return
        if self.first_outcome.used_aocd:
            self.own_input = self._in_aocd_cache
        elif not self.command.takes_a_name and (found := self._candidate_that_matters()):
            self.own_input = found.input
            self.command = replace(self.command, routes=self._routes_of_own_input())
        if self.own_input:
            self._usual_input = self.own_input.saved

    def _candidate_that_matters(self) -> Candidate | None:
        """Finds the input that is read: with nonsense in its place, the outcome differs."""
        runner = self._plan.runner
        usual = self.first_outcome.at_worst
        two_runs = cache(lambda: [runner.run(self.command, self._usual_input) for _ in range(2)])
        for candidate in self.candidates[:_MOST_CANDIDATES_TRIED]:
            if usual.read_stdin and not is_large(candidate.input.tidy):
                break  # this is an example, on which the command only checks itself
            spoiled = replace(self.command, routes=candidate.routes, stdin=self._usual_input)
            try:
                changed = runner.run(spoiled, NONSENSE)
            finally:
                spoiled.restore_routes()
            if changed.at_worst.symptom != usual.symptom:
                return candidate
            may_differ = values_in(changed) != values_in(self.first_outcome)  # if only in timings
            if may_differ and numbers_differ(changed, *two_runs()):
                return candidate
        return None

    def leave_as_by_hand(self) -> None:
        """Runs the user's input last, so that whatever the program keeps is for that input."""
        runner = self._plan.runner
        has_real_input = self.own_input or self.candidates
        if runner.last_given == self._usual_input or self.first_outcome.timed_out:
            return
        if has_real_input:
            runner.progress.headline = "Ending with your own input; Ctrl-C skips that."
            runner.run(self.command, self._usual_input)


def _missed(session: Session, wanted: list[Path]) -> list[Path]:
    """Returns what the command's errors ask for, if it really exists and is not in the copy."""
    copy = session.command.copy
    folders = folders_around(copy.folder) + [path.parent for path in wanted]
    outcome = session.first_outcome
    errors = [outcome.complaints, *(error.trace for error in outcome.notebook.errors)]
    paths = dict.fromkeys(missed_in("\n".join(errors), folders))
    return [path for path in paths if path not in wanted and not os.path.lexists(copy.of(path))]


def _begin(plan: Plan, wanted: list[Path], stack: ExitStack) -> Session:
    launch = plan.launch
    elsewhere = list(filter(None, [shared_cargo_target(launch.folder)]))
    copy = stack.enter_context(ProjectCopy(launch.folder, tuple(wanted), elsewhere))
    if launch.notebook:
        command = stack.enter_context(NotebookCommand.of(launch.notebook, copy, plan.puzzle.NUMBER))
        return Session(plan, command)
    return Session(plan, Command(tuple(launch.words), copy, plan.puzzle.NUMBER))


def _begin_without_harm(plan: Plan, stack: ExitStack) -> Session:
    """Begins again with a new copy if the command misses a file, or if a real file changes.

    That change may be the user saving the file, so only a second one in a row raises HarmError.
    """
    program, *arguments = plan.launch.words
    wanted = list(named_by([shutil.which(program) or program, *arguments], plan.launch.folder))
    if plan.own_input and plan.own_input.path:
        wanted.append(plan.own_input.path)
    has_changed_before = False
    while True:
        session = _begin(plan, wanted, stack)
        changed = session.command.copy.touched_originals()
        if changed and has_changed_before:
            raise HarmError(changed[0])
        missed = _missed(session, wanted)
        if not changed and not missed:
            return session
        stack.close()
        has_changed_before = bool(changed)
        wanted += missed


@contextmanager
def session_for(plan: Plan) -> Iterator[Session]:
    """However the block ends, the command's last run is on the user's own input."""
    with tidying_up_on_term(), ExitStack() as stack:
        session = _begin_without_harm(plan, stack)
        try:
            yield session
        except BaseException:
            session.leave_as_by_hand()
            raise
        with suppress(KeyboardInterrupt):  # which skips the last run, but must not lose the report
            session.leave_as_by_hand()
        changed = session.command.copy.changed_originals()
        # Jupyter saves an open notebook every few minutes.
        session.changed_files = [file for file in changed if file != plan.launch.notebook]
