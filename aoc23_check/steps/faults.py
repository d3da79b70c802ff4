"""The kinds of fault that a solver can have on either day, each with its facts and its words."""

from dataclasses import dataclass

from aoc23_check.finding import Description, Fault, Finding
from aoc23_check.inputs import Form
from aoc23_check.report.runs import ending_of, result_of, success_of
from aoc23_check.trial import Run


@dataclass(frozen=True)
class Unexplained(Fault):
    """The solver fails, and no more is known."""


def _changes_to(saved: Form, accepted: Form) -> str:
    changes = []
    if accepted.line_end != saved.line_end:
        changes.append("with LF line ends")
    if accepted.final_newlines != saved.final_newlines:
        changes.append(f"with {'one' if accepted.final_newlines else 'no'} final newline")
    if accepted.encoding != saved.encoding:
        changes.append("as plain UTF-8, with no byte order mark")
    return " and ".join(changes) or "with no titles, extra spaces or empty lines"


@dataclass(frozen=True)
class TripsOverForm(Fault):
    """The solver does better once the user's input is saved in another way."""

    as_saved: Form
    accepted: Form

    def describe(self, finding: Finding) -> Description:
        return Description(
            "Your program trips over the way in which your input is saved.",
            [
                f"It {success_of(finding.twin)} once the input is saved "
                f"{_changes_to(self.as_saved, self.accepted)}. Look at how it reads the lines."
            ],
        )


@dataclass(frozen=True)
class Varies(Fault):
    """These two runs had the same input."""

    first: Run
    second: Run

    def describe(self, finding: Finding) -> Description:
        return Description(
            f"The answer varies: on one and the same input, your program {result_of(self.first)} "
            f"in one run, and {result_of(self.second)} in another.",
            [
                "Look for something that is kept between runs, such as a global total, or that is "
                "left to chance, such as the order of a set."
            ],
        )


@dataclass(frozen=True)
class EndsBadly(Fault):
    """The solver gives the right answer, and then crashes or hangs."""

    def describe(self, finding: Finding) -> Description:
        ending = ending_of(finding.run.outcome)
        return Description(f"Your program prints the right answer, and then {ending}.")
