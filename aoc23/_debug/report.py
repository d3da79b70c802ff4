"""Puts a finding of `check` into words."""

import textwrap
from collections.abc import Iterator

from aoc23._cards import CamelCards
from aoc23._debug.diagnosis import listed
from aoc23._debug.trial import Cause, Finding, Trial
from aoc23._errors import clipped
from aoc23._maze import PipeMaze
from aoc23._views.drawing import maze_legend
from aoc23._views.tables import table_lines

_MOST_LINES = 40  # of an input that is shown
_MOST_OUTPUT_LINES = 15
_MOST_MISTAKES = 3

_HOW_TO_READ = (
    "A function gets the input as its argument. A command gets it on standard input, or in a file "
    "whose name replaces {} among its arguments."
)
_REMARKS = {
    Cause.DEAF: "It gave that number for every input, so it seems not to read them. {how}",
    Cause.SIZE: "It is right on every full-size input ({size}), so it seems to assume that size. "
    "That is no wrong rule, but check needs a solver that takes its size from the input.",
    Cause.RULES_AND_SIZE: "It seems to take only full-size inputs ({size}), so this one could not "
    "be made smaller. Let it take its size from the input to get a small example.",
    Cause.STATE: "It was right on this same input before, so it keeps state between runs, or "
    "depends on chance. Look for a global total or list that is never reset.",
}


def fits_in_report(text: str) -> bool:
    return text.count("\n") <= _MOST_LINES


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


def _remark(trial: Trial, finding: Finding) -> str:
    if finding.cause in _REMARKS:
        return _REMARKS[finding.cause].format(size=trial.cases.FULL_SIZE, how=_HOW_TO_READ)
    if finding.mistakes or any(run.passed for run in trial.runs.values()):
        return finding.clue
    return f"It failed on every input, so check that it reads them, at any size. {_HOW_TO_READ}"


def describe(trial: Trial, finding: Finding) -> str:
    run, outcome = finding.run, finding.run.outcome
    paragraphs = [
        f"Day {trial.day}, part {trial.part}: the answer is {run.expected}, "
        f"but your solver {outcome.account}."
    ]
    if remark := _remark(trial, finding):
        paragraphs.append(textwrap.fill(remark, 88))
    if fits_in_report(run.text):
        paragraphs.append("\n".join(_shown_input(trial.day, trial.part, run.text)))
    else:
        lines = len(run.text.splitlines())
        paragraphs.append(f"The input has {lines:,} lines. In Python, it is the error's .input.")
    if outcome.output.strip():
        paragraphs.append("\n".join(_shown_output(outcome.output)))
    if finding.mistakes:
        paragraphs.append(f"Likely mistake:\n{listed(finding.mistakes[:_MOST_MISTAKES])}")
    return "\n\n".join(paragraphs)
