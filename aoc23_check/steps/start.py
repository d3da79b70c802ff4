"""The first step gets the solver running, and finds out which input it reads."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from aoc23_check.inputs import NONSENSE, OwnInput, Saved, is_large
from aoc23_check.reading.printout import numbers_differ, values_in
from aoc23_check.solver.command import Command
from aoc23_check.solver.outcome import Outcome
from aoc23_check.solver.project.find_input import cached_by_aocd, candidates_in, routes_of
from aoc23_check.solver.project.project_files import folders_around, missed_in
from aoc23_check.solver.solver import files_named_by, solver_for
from aoc23_check.steps.days import DAYS
from aoc23_check.trial import Trial

_MOST_CANDIDATES_TRIED = 12
_FACTOR = 40_009  # no program prints its square by chance


class Start:
    """It has run the solver once, on what is likeliest to be the user's own input."""

    def __init__(self, trial: Trial, command: Command) -> None:
        self._trial = trial
        self._is_function = trial.request.function is not None  # which gets its input by no file
        self.candidates = (
            [] if self._is_function else candidates_in(command.copy, trial.request.day)
        )
        self._use(command)
        self._usual_input = self._likeliest_input()
        # The first outcome of a command is not remembered, since that run may also build.
        run = trial.outcome if self._is_function else trial.fresh_outcome
        self.outcome = run(self._usual_input)

    def _use(self, command: Command) -> None:
        routes = routes_of(None if self._is_function else self._trial.own_input, self.candidates)
        self.command = replace(command, routes=routes)
        self._trial.use(self.command)

    @property
    def large_inputs(self) -> list[OwnInput]:
        return [each.input for each in self.candidates if is_large(each.input.tidy)]

    def _likeliest_input(self) -> Saved:
        day = self._trial.request.day
        inputs = [self._trial.own_input, *self.large_inputs]
        if not self._is_function:
            inputs += [cached_by_aocd(day), *(each.input for each in self.candidates)]
        likeliest = next(filter(None, inputs), None)
        return likeliest.saved if likeliest else Saved(DAYS[day].basic_probes(None)[0])

    def find_own_input(self) -> None:
        trial = self._trial
        if not trial.own_input and not self._is_function:
            if self.command.aocd.was_used:
                trial.own_input = cached_by_aocd(trial.request.day)
            elif not self.command.takes_a_name:
                trial.own_input = self.input_that_matters()
                self._use(self.command)
        if trial.own_input:
            self._usual_input = trial.own_input.saved
            # A program that stops at an error may only be testing itself first.
            if not is_large(trial.own_input.tidy) and not self.outcome.symptom:
                trial.unread_input = next(iter(self.large_inputs), None)

    def input_that_matters(self) -> OwnInput | None:
        """Finds the input that is read: with nonsense in its place, the outcome differs."""
        self.command.restore_routes()
        for found, routes in self.candidates[:_MOST_CANDIDATES_TRIED]:
            if not is_large(found.tidy) and self.reads_stdin:
                break  # this is an example, on which the command only checks itself
            command = replace(self.command, routes=routes, stdin=self._usual_input)
            if self._differs(command, NONSENSE):
                return found
        return None

    @cached_property
    def reads_stdin(self) -> bool:
        """If the program opens /dev/stdin, that leaves no trace, and only another run can tell."""
        if self.outcome.read_stdin or self.outcome.timed_out:
            return self.outcome.read_stdin
        return self._differs(replace(self.command, stdin=NONSENSE), self._usual_input)

    @property
    def is_in_a_debugger(self) -> bool:
        """A debugger reads standard input too, and obeys what stands there."""
        asked = replace(self.command, stdin=Saved(f"p {_FACTOR}*{_FACTOR}\n"))
        outcome = self._trial.fresh_outcome(self._usual_input, asked)
        return str(_FACTOR**2) in outcome.stdout + outcome.stderr

    @cached_property
    def _two_usual_outcomes(self) -> list[Outcome]:
        return [self._trial.fresh_outcome(self._usual_input) for _ in range(2)]

    def _differs(self, command: Command, given: Saved) -> bool:
        try:
            changed = self._trial.fresh_outcome(given, command)
        finally:
            command.restore_routes()
        if changed.symptom != self.outcome.symptom:
            return True
        may_differ = values_in(changed) != values_in(self.outcome)  # if only in timings
        return may_differ and numbers_differ(changed, *self._two_usual_outcomes)

    def missed(self, wanted: Sequence[Path]) -> list[Path]:
        """Returns what the solver's errors ask for, if it really exists and is not in the copy."""
        copy = self.command.copy
        folders = folders_around(copy.folder) + [path.parent for path in wanted]
        errors = [self.outcome.complaints, *(error.trace for error in self.outcome.cell_errors)]
        paths = dict.fromkeys(missed_in("\n".join(errors), folders))
        return [path for path in paths if path not in wanted and not os.path.lexists(copy.of(path))]

    def leave_as_by_hand(self) -> None:
        """Runs the user's input last, so that whatever the program keeps is for that input."""
        if (self._trial.own_input or self.candidates) and not self.outcome.timed_out:
            self._trial.progress.headline = "Ending with your own input; Ctrl-C skips that."
            with suppress(KeyboardInterrupt):  # which must not lose the report
                self._trial.fresh_outcome(self._usual_input)


@contextmanager
def started(trial: Trial) -> Iterator[Start]:
    """Begins again with a larger copy for as long as the solver misses a file that exists."""
    wanted = files_named_by(trial.request)
    while True:
        with solver_for(trial.request, wanted) as command, closing(trial.progress):
            start = Start(trial, command)
            if not (missed := start.missed(wanted)):
                yield start
                if not trial.request.sandbox:
                    start.leave_as_by_hand()
                return
        wanted += missed
