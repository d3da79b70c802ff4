"""Looks for the tiles that a program counts, and says what the wrong ones have in common."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import prod

from aoc23._lent import count_of
from aoc23_check.finding import Finding, WrongTiles
from aoc23_check.inputs import Position, is_large
from aoc23_check.maze.inputs import at_full_size, larger_mazes
from aoc23_check.maze.methods import STEPS, SolvedMaze, neighbour, patches_of
from aoc23_check.maze.mistakes import miscounted
from aoc23_check.maze.shape import LoopShape
from aoc23_check.reading.run import NOT_RUN
from aoc23_check.reading.sightings import FEWEST_ENCLOSED, Look, TilePlace, place_of_tiles
from aoc23_check.trial import Trial

_LEAST_TELLING = 0.001  # the chance that so many tiles, picked at random, share a trait


def _mazes_to_look_at(trial: Trial, failing: str) -> list[str]:
    """These are the failing maze, the one on which the program does best, and some larger ones.

    Of those on which it does as well, the shortest loop is least likely to be right by luck.
    """
    larger = [shape.text for shape in larger_mazes(LoopShape.of(failing))]
    if is_large(failing):  # it may take only grids of full size
        larger = [at_full_size(text, trial.own.text) or text for text in larger]
    answered = (run for run in trial.runs if run.got and run.expected >= FEWEST_ENCLOSED)
    best_first = sorted(
        (run for run in answered if is_large(run.text) == is_large(failing)),
        key=lambda run: (run.error / run.expected, run.answers[1]),
    )
    others = [run.text for run in best_first]
    return list(dict.fromkeys([failing, *others[:1], *larger, *others[-2:]]))


def _looks_at(trial: Trial, failing: str) -> Iterator[Look]:
    for text in _mazes_to_look_at(trial, failing):
        run = trial.watched(text)
        if run.outcome.timed_out:
            return
        if run.number:
            yield Look(run)


def _traits_at(at: Position, maze: SolvedMaze) -> set[str]:
    """Each follows the words "each of them"."""
    tile = maze.tiles[at]
    is_off_loop = at in maze.off_loop
    is_stray = is_off_loop and tile != "."
    near = (neighbour(at, way) for way in STEPS)
    on_loop = (each for each in near if each in maze.tiles and each not in maze.off_loop)
    beside = {maze.tiles[each].replace("S", maze.start_pipe) for each in on_loop}
    traits = {
        "is S": at == maze.start,
        "is on the loop": not is_off_loop,
        "is in the row of S": at[0] == maze.start[0],
        "is in the column of S": at[1] == maze.start[1],
        "is a stray pipe": is_stray,
        f"is a stray {tile}": is_stray,
        "is ground (.)": tile == ".",
        "is open to the outside only between two pipes": at in maze.walled_in
        and at not in maze.inside,
        "touches the loop only at bends": is_off_loop and beside and beside.isdisjoint("|-"),
        "lies away from the loop": is_off_loop and not beside,
    }
    return {words for words, holds in traits.items() if holds}


def _chances_in(look: Look, wrong: set[Position], among: set[Position]) -> dict[str, float]:
    """Returns the traits that all the wrong tiles share, each with the chance of that.

    One slip makes a whole patch of tiles wrong, so a patch counts as one.
    """
    maze = SolvedMaze(look.run.text, 2)
    traits = {at: _traits_at(at, maze) for at in among}
    counts = Counter(chain.from_iterable(traits.values()))
    shared = set.intersection(*(traits[at] for at in wrong))
    patches = len(list(patches_of(wrong)))
    return {words: (counts[words] / len(among)) ** patches for words in shared}


def _most_telling(chances: Sequence[dict[str, float]]) -> tuple[float, str]:
    shared = set(chances[0]).intersection(*chances)
    overall = ((prod(each[words] for each in chances), words) for words in shared)
    return min(overall, default=(1, ""))


def _in_common(place: TilePlace, looks: Sequence[Look], *, are_missed: bool) -> Iterator[str]:
    """The trait must hold on the failing maze and on all others, and be beyond chance."""
    among = {look: look.inside if are_missed else look.grid - look.inside for look in looks}
    wrong = {look: (place.read(look) ^ look.inside) & among[look] for look in looks}
    # The right answer for the user's own maze would follow from its count.
    most = max((0 if look.run.is_own else len(wrong[look]) for look in looks[1:]), default=0)
    if not wrong[looks[0]] or not most:
        return
    chances = [_chances_in(look, wrong[look], among[look]) for look in looks if wrong[look]]
    chance, trait = _most_telling(chances)
    if chance < _LEAST_TELLING:
        verb = "misses" if are_missed else "wrongly counts"
        which = "each of them" if most > 1 else "that"
        yield f"On a larger maze it {verb} {count_of(most, 'tile')}, and {which} {trait}."


def _seen_in_the_program(trial: Trial, finding: Finding) -> WrongTiles | None:
    looks = list(_looks_at(trial, finding.run.text))
    first = looks[0].run if looks else NOT_RUN
    is_repeated = first.text == finding.run.text and first.got == finding.run.got
    if not is_repeated or not (place := place_of_tiles(looks)):
        return None
    counted, inside = place.read(looks[0]), looks[0].inside
    rest = "what is left beside the loop and " if place.is_the_rest else ""
    words = [f"Its tiles are read from {rest}{place.name}."]
    larger = [look for look in looks if look is looks[0] or len(look.grid) > len(looks[0].grid)]
    for are_missed in (True, False):
        words += _in_common(place, larger, are_missed=are_missed)
    return WrongTiles(inside - counted, counted - inside, words)


def with_tiles(trial: Trial, finding: Finding) -> Finding:
    """A known mistake lends its tiles if no others are seen, and is dropped if those differ."""
    if trial.part == 1 or not finding.run.number or not finding.run.failed:
        return finding
    predicted = miscounted(finding.cause, finding.run.text)
    if tiles := _seen_in_the_program(trial, finding):
        is_refuted = any(predicted) and predicted != (tiles.missed, tiles.surplus)
        return replace(finding, tiles=tiles, cause=None if is_refuted else finding.cause)
    words = ["The marks show which tiles the mistake below would count."]
    return replace(finding, tiles=WrongTiles(*predicted, words)) if any(predicted) else finding
