"""Puts a finding of `check` into words."""

import textwrap
from collections.abc import Iterator

from aoc23._cards import CamelCards
from aoc23._debug.catalogue import explaining, matching, mistakes_of, subject_of
from aoc23._debug.diagnosis import listed
from aoc23._debug.mistake import Mistake
from aoc23._debug.trial import Cause, Finding, Run, Trial
from aoc23._errors import clipped
from aoc23._maze import PipeMaze
from aoc23._views.drawing import maze_legend
from aoc23._views.tables import table_lines

_MOST_LINES = 40  # of an input that is shown
_MOST_OUTPUT_LINES = 15
_MOST_MISTAKES = 3

_REMARKS = {
    Cause.SIZE: "It is right on every full-size input ({size}), so it seems to assume that size. "
    "That is no wrong rule, but check needs a solver that takes its size from the input.",
    Cause.RULES_AND_SIZE: "It seems to take only full-size inputs ({size}), so this one could not "
    "be made smaller. Let it take its size from the input to get a small example.",
    Cause.STATE: "It was right on this same input before, so it keeps state between runs, or "
    "depends on chance. Look for a global total or list that is never reset.",
}


def fits_in_report(text: str) -> bool:
    return text.count("\n") <= _MOST_LINES


def _puzzle(day: int, text: str) -> CamelCards | PipeMaze:
    return CamelCards(text) if day == 7 else PipeMaze(text)


def _likely_mistakes(trial: Trial, failure: Run) -> list[Mistake]:
    """Those that give the failure, narrowed down by all that the solver did on other inputs."""
    suspects = explaining(_puzzle(trial.day, failure.text), trial.part, failure.outcome.got)
    answered = [run for run in trial.runs.values() if run.outcome.got is not None]
    # The largest first: it is the hardest to match by chance.
    for run in sorted(answered, key=lambda run: -len(run.text)):
        if not suspects:
            break
        subject = subject_of(_puzzle(trial.day, run.text), trial.part)
        remaining = matching(suspects, subject, run.outcome.got)
        # Another bug may be behind another failure, but no real mistake contradicts a pass.
        if remaining or run.passed:
            suspects = remaining
    return mistakes_of(suspects)[:_MOST_MISTAKES]


def _shown_input(day: int, part: int, text: str) -> Iterator[str]:
    if day == 7:
        yield "Input:"
        yield from (f"  {line}" for line in text.splitlines())
        yield "\nThe right order, weakest first:"
        ranking = CamelCards(text).ranking(jokers=part == 2)
        yield from (f"  {line}" for line in table_lines(ranking, jokers=part == 2))
    else:
        maze = PipeMaze(text)
        yield f"Input, and its loop ({maze_legend(ascii=True)}):"
        drawn = maze.draw(ascii=True).splitlines()
        yield from (f"  {a}    {b}" for a, b in zip(text.split(), drawn, strict=True))
        yield f"S hides {maze.start_pipe}, and the loop has {len(maze.loop)} tiles."


def _shown_output(output: str) -> Iterator[str]:
    lines = output.strip("\n").splitlines()
    yield "Its output ends:" if len(lines) > _MOST_OUTPUT_LINES else "Its output:"
    yield from (f"  {clipped(line.expandtabs(), 160)}" for line in lines[-_MOST_OUTPUT_LINES:])


def describe(trial: Trial, finding: Finding) -> str:
    run, outcome = finding.run, finding.run.outcome
    paragraphs = [
        f"Day {trial.day}, part {trial.part}: the answer is {run.expected}, "
        f"but your solver {outcome.account}."
    ]
    if finding.cause in _REMARKS:
        remark = _REMARKS[finding.cause].format(size=trial.cases.FULL_SIZE)
        paragraphs.append(textwrap.fill(remark, 88))
    if fits_in_report(run.text):
        paragraphs.append("\n".join(_shown_input(trial.day, trial.part, run.text)))
    else:
        paragraphs.append(f"The input has {len(run.text.splitlines()):,} lines, too many to show.")
    if outcome.output.strip():
        paragraphs.append("\n".join(_shown_output(outcome.output)))
    blamed = outcome.got is not None and finding.cause in (Cause.RULES, Cause.RULES_AND_SIZE)
    if blamed and (mistakes := _likely_mistakes(trial, run)):
        paragraphs.append(f"Likely mistake:\n{listed(mistakes)}")
    return "\n\n".join(paragraphs)
