"""Puts a finding into words.

Each fault has a summary, which is one sentence that needs no drawing, and may have details.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import singledispatch
from typing import NamedTuple

from aoc23_check.inputs import Form, Position
from aoc23_check.report.runs import ending_of, result_of, success_of, verb_for
from aoc23_check.search import faults
from aoc23_check.search.cards.model import class_of
from aoc23_check.search.faults import Difference, Placing
from aoc23_check.search.finding import Finding
from aoc23_check.search.side_by_side import differences
from aoc23_check.text import count_of, either

_MOST_EXAMPLES = 3

_OTHER_CARDS = {
    (): "no pair",
    (2,): "one pair",
    (2, 2): "two pairs",
    (3,): "three cards alike",
    (3, 2): "a full house",
    (4,): "four cards alike",
    (5,): "five cards alike",
}
# The first phrase follows "fails on", and the second follows "is right".
_DIFFERENCES = {
    Difference.START_OFF_THE_EDGE: (
        "a maze with S on the edge of the grid",
        "once there is ground (.) around the loop",
    ),
    Difference.LOOP_OFF_THE_EDGE: (
        "a maze whose loop touches the edge of the grid",
        "once there is ground (.) around the loop",
    ),
    Difference.NO_STRAY_BESIDE_START: (
        "a maze in which a pipe next to S is not part of the loop",
        "once ground (.) takes the place of that pipe",
    ),
    Difference.NO_STRAYS: (
        "a maze that has other pipe besides the loop",
        "once ground (.) takes the place of that pipe",
    ),
    Difference.SQUARE_GRID: ("a grid that is not square", "once ground (.) makes it square"),
    Difference.START_MOVED: ("one maze", "once S is on another tile of the same loop"),
    Difference.MORE_GROUND: ("a small maze", "once there is more ground (.) around the loop"),
    Difference.FULL_SIZE: ("a small maze", "once ground (.) makes the grid full size"),
    Difference.START_WHERE_OWN_IS: (
        "a small maze",
        "once the grid is full size, with S where yours is",
    ),
    Difference.STRETCHED: (
        "one maze",
        "once that maze is stretched, so that there is a gap between pipes that lay side by side",
    ),
    Difference.OTHER_BEND: ("one maze", "on another that differs only in one bend of the loop"),
    Difference.TURNED: ("one maze", "once that same maze is turned or mirrored"),
    Difference.NO_GROUND_INSIDE: (
        "a maze that encloses ground (.)",
        "once pipe takes the place of that ground",
    ),
}
# These are the rules of the puzzle that such a pair is about.
_RULES = {
    Difference.START_OFF_THE_EDGE: "S may be on the edge, though in real inputs it is not.",
    Difference.NO_STRAY_BESIDE_START: "Only the two pipes that point at S are joined to it.",
    Difference.NO_STRAYS: "A pipe that is not part of the loop counts as ground.",
}


class Description(NamedTuple):
    summary: str
    details: Sequence[str] = ()  # these sentences follow the summary
    afterthoughts: Sequence[str] = ()  # and these follow the drawing


@singledispatch
def _describe(fault: faults.Fault, finding: Finding) -> Description:
    run = finding.run
    size = count_of(len(run.text.splitlines()), "line")
    what = f"{verb_for(run)} a wrong answer" if run.number else ending_of(run.outcome)
    other = ", and is right on another" if finding.twin and finding.twin.passed else ""
    return Description(f"Your program {what} on an input of {size}{other}.")


def _changes_to(saved: Form, accepted: Form) -> str:
    changes = []
    if accepted.line_end != saved.line_end:
        changes.append("with LF line ends")
    if accepted.final_newlines != saved.final_newlines:
        changes.append(f"with {'one' if accepted.final_newlines else 'no'} final newline")
    if accepted.encoding != saved.encoding:
        changes.append("as plain UTF-8, with no byte order mark")
    return " and ".join(changes) or "with no titles, extra spaces or empty lines"


@_describe.register
def _form(fault: faults.TripsOverForm, finding: Finding) -> Description:
    return Description(
        "Your program trips over the way in which your input is saved.",
        [
            f"It {success_of(finding.twin)} once the input is saved "
            f"{_changes_to(fault.as_saved, fault.accepted)}. Look at how it reads the lines."
        ],
    )


@_describe.register
def _varies(fault: faults.Varies, finding: Finding) -> Description:
    return Description(
        f"The answer varies: on one and the same input, your program {result_of(fault.first)} "
        f"in one run, and {result_of(fault.second)} in another.",
        [
            "Look for something that is kept between runs, such as a global total, or that is "
            "left to chance, such as the order of a set."
        ],
    )


@_describe.register
def _ends_badly(fault: faults.EndsBadly, finding: Finding) -> Description:
    ending = ending_of(finding.run.outcome)
    return Description(f"Your program prints the right answer, and then {ending}.")


@_describe.register
def _reversed(fault: faults.RanksReversed, finding: Finding) -> Description:
    return Description(
        "Your program gives the strongest of three hands the lowest rank.",
        ["The weakest hand should have rank 1."],
    )


@_describe.register
def _lowest_rank(fault: faults.WrongLowestRank, finding: Finding) -> Description:
    return Description(f"Your program gives the weakest of three hands rank {fault.rank}, not 1.")


@_describe.register
def _counts_down(fault: faults.RanksCountDown, finding: Finding) -> Description:
    rank = f"{fault.highest_rank:,}"
    return Description(f"Your program gives the strongest of three hands rank {rank}, not 3.")


@_describe.register
def _many_hands(fault: faults.NeedsManyHands, finding: Finding) -> Description:
    return Description(
        f"Your program fails on a short input, and {success_of(finding.twin)} "
        f"once that is padded to {fault.count:,} hands."
    )


@_describe.register
def _bid(fault: faults.FailsOnBid, finding: Finding) -> Description:
    line = finding.run.text.strip()
    return Description(f'Your program fails on the line "{line}", and is right once the bid is 1.')


def _order_of(tie: faults.Tie) -> str:
    if tie.is_level:
        return f"treats {tie.weaker} and {tie.stronger} as equal"
    return f"ranks {tie.weaker} above {tie.stronger}"


def _further_examples(phrases: Sequence[str]) -> Iterator[str]:
    if phrases:
        rest = len(phrases) - _MOST_EXAMPLES
        more = f" The search found {count_of(rest, 'more example')}." if rest > 0 else ""
        yield f"It also {'; it '.join(phrases[:_MOST_EXAMPLES])}.{more}"


@_describe.register
def _ties(fault: faults.WrongTies, finding: Finding) -> Description:
    tie, *others = fault.ties
    pairs = zip(tie.weaker, tie.stronger, strict=True)
    loser, winner = next((a, b) for a, b in pairs if a != b)
    rule = (
        f"Both hands have the type {tie.type}, so the first card that differs decides, "
        f"and there {winner} beats {loser}."
    )
    if tie.is_as_in_poker:
        rule += f" {tie.weaker} has the higher matched cards, but that counts only in poker."
    examples = _further_examples([_order_of(other) for other in others])
    return Description(f"Your program {_order_of(tie)}.", [rule], list(examples))


def _placing_of(misplacement: faults.Misplacement) -> str:
    hand = f"{misplacement.hand} ({misplacement.type})"
    if misplacement.placing is Placing.AMONG:
        return f"ranks {hand} as {misplacement.other_type}"
    side = "below" if misplacement.placing is Placing.BELOW else "above"
    weak, strong = misplacement.other_hands
    if misplacement.other_type is not misplacement.type:
        return f"ranks {hand} {side} {weak} and {strong} ({misplacement.other_type})"
    return f"ranks {hand} {side} even {weak if side == 'below' else strong}"


def _about_hand(facts: faults.HandFacts) -> Iterator[str]:
    hand = facts.hand
    if facts.passing_variant:
        yield f"It is right about {facts.passing_variant}, which has the same type."
    alike = facts.alike_in_own_input
    if alike is None:
        return
    if list(alike) == [hand]:
        yield f"{hand} is in your input."
        return
    others = _OTHER_CARDS[tuple(size for size in class_of(hand) if size > 1)]
    jokers = count_of(hand.count("J"), "J") if "J" in hand else "no J"
    yield (
        f"Your input has {count_of(len(alike), 'hand')} like {hand}, "
        f"with {jokers} and {others} among the other cards."
    )


@_describe.register
def _types(fault: faults.WrongTypes, finding: Finding) -> Description:
    first, *others = fault.misplacements
    examples = _further_examples([_placing_of(other) for other in others])
    summary = f"Your program {_placing_of(first)}"
    if first.other_type is first.type:
        strength = "weaker" if first.placing is Placing.BELOW else "stronger"
        summary += f", as if that hand had a {strength} type"
    return Description(f"{summary}.", list(_about_hand(fault.facts)), list(examples))


@_describe.register
def _merged(fault: faults.MergedTypes, finding: Finding) -> Description:
    subject = "In hands without a J, your program" if fault.has_jokers else "Your program"
    return Description(
        f"{subject} ranks {fault.weaker} and {fault.stronger} as one type.",
        [f"Whatever the cards are, {fault.stronger} should beat {fault.weaker}."],
    )


@_describe.register
def _hand(fault: faults.FailsOnHand, finding: Finding) -> Description:
    summary = f"Your program fails when the only hand is {fault.facts.hand}."
    return Description(summary, list(_about_hand(fault.facts)))


def tiles_at(tiles: Collection[Position]) -> str:
    """Names the first of them, and counts the others."""
    row, column = min(tiles)
    place = f"row {row}, column {column} (counting from 0)"
    if len(tiles) == 1:
        return f"the tile at {place}"
    return f"{len(tiles):,} tiles, of which the first is at {place}"


@_describe.register
def _difference(fault: faults.DependsOn, finding: Finding) -> Description:
    maze, change = _DIFFERENCES[fault.difference]
    summary = f"Your program fails on {maze}, and {success_of(finding.twin)} {change}."
    details = [_RULES[fault.difference]] if fault.difference in _RULES else []
    changed = differences(finding.run.text, finding.twin.text) if finding.twin else []
    if len(changed) == 1:
        details.append(f"The two mazes differ in {tiles_at(changed)}.")
    return Description(summary, details)


@_describe.register
def _start(fault: faults.DependsOnStart, finding: Finding) -> Description:
    if fault.on_both_lists:
        facts = (
            f"With S in the place of {either(fault.on_both_lists)}, it is right on one side of "
            "this loop and wrong on the other."
        )
    else:
        facts = (
            f"It fails with S in the place of {either(list(fault.failed))}, and is right "
            f"with S in the place of {either(list(fault.passed))}. S should count as the pipe "
            "that it stands for."
        )
    own = [f"In your input, S is in the place of {fault.own_pipe}."] if fault.own_pipe else []
    summary = "On one and the same loop, your program is right or wrong depending on where S is."
    return Description(summary, [facts, *own])


@_describe.register
def _long_loop(fault: faults.NeedsLongLoop, finding: Finding) -> Description:
    return Description(
        f"Your program fails on a loop of {fault.length:,} tiles. No shorter loop was found that "
        "fails in the same way."
    )


def _own_input_without(fault: faults.Fault) -> str:
    if isinstance(fault, faults.DependsOnStart):
        return "once S is moved"
    if isinstance(fault, faults.DependsOn):
        return "once that is changed in the same way"
    return "once such hands are left out"


def description_of(finding: Finding) -> Description:
    description = _describe(finding.fault, finding)
    if not finding.mends_own_input:
        return description
    change = _own_input_without(finding.fault)
    conclusion = f"Your program is right on your own input {change}, so this is the bug to fix."
    return description._replace(afterthoughts=[*description.afterthoughts, conclusion])


def cause_of(finding: Finding, own_answer: float | None) -> str:
    """Returns an empty str if no known mistake fits. `own_answer` is the solver's, if wrong."""
    cause = finding.cause
    if not cause:
        return ""
    if cause.gives_own_answer:
        evidence = f"On your input, this mistake gives exactly your {own_answer}."
    else:
        evidence = (
            f"This mistake was tried on {cause.chances} inputs that it gets wrong, and on "
            f"{'all' if cause.matches == cause.chances else cause.matches} of them it gives the "
            "same number as your program."
        )
        if own_answer is not None:
            evidence += f" It does not give your {own_answer}, so there may be a second bug."
    return f"Likely cause: {cause.mistake.explanation} {evidence}"
