"""Looks for the tiles that a program counts, and says what the wrong ones have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from aoc23 import PipeMaze
from aoc23._lent import count_of
from aoc23_check.finding import Finding, WrongTiles
from aoc23_check.inputs import Position, is_large
from aoc23_check.maze.inputs import at_full_size, larger_mazes
from aoc23_check.maze.methods import STEPS, SolvedMaze, neighbour
from aoc23_check.maze.mistakes import miscounted
from aoc23_check.maze.shape import LoopShape
from aoc23_check.reading.sightings import FEWEST_ENCLOSED, Look, TilePlace, place_of_tiles
from aoc23_check.trial import Trial

_MOST_LOOKS = 6
_LEAST_TELLING = 0.01  # the chance that so many tiles, picked at random, share a trait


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
    for text in _mazes_to_look_at(trial, failing)[:_MOST_LOOKS]:
        run = trial.watched(text)
        if run.outcome.timed_out:
            return
        if run.number:
            yield Look(run)


def _loop_pipes_beside(maze: SolvedMaze) -> dict[Position, set[str | None]]:
    pipes: dict[Position, str] = {at: maze.tiles[at] for at in maze.loop}
    pipes[maze.start] = maze.start_pipe
    return {at: {pipes.get(neighbour(at, way)) for way in STEPS} - {None} for at in maze.off_loop}


def _traits_at(at: Position, maze: SolvedMaze, beside: set[str | None]) -> set[str]:
    """Each follows the words "each of them"."""
    tile = maze.tiles[at]
    is_off_loop = at in maze.off_loop
    is_stray = is_off_loop and tile != "."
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
        "touches the loop only at bends": beside and beside.isdisjoint("|-"),
        "does not touch the loop": is_off_loop and not beside,
    }
    return {words for words, holds in traits.items() if holds}


def _in_common(wrong: set[Position], among: set[Position], maze: SolvedMaze) -> str | None:
    """Returns the rarest trait that all the wrong tiles share, unless that could be chance."""
    beside = _loop_pipes_beside(maze)
    traits = {at: _traits_at(at, maze, beside.get(at, set())) for at in among}
    shared = sorted(set.intersection(*(traits[at] for at in wrong)))
    shares = {
        words: sum(words in each for each in traits.values()) / len(among) for words in shared
    }
    rarest = min(shares, key=shares.__getitem__, default=None)
    return rarest if rarest and shares[rarest] ** len(wrong) < _LEAST_TELLING else None


def _on_a_larger_maze(place: TilePlace, looks: Sequence[Look]) -> Iterator[str]:
    """It is never the user's own, whose right answer would follow from these numbers."""
    larger = [
        look for look in looks[1:] if len(look.grid) > len(looks[0].grid) and not look.run.is_own
    ]
    if not larger:
        return
    look = max(larger, key=lambda look: len(place.read(look) ^ look.inside))
    counted = place.read(look)
    kinds = {
        "misses": (look.inside - counted, look.inside),
        "wrongly counts": (counted - look.inside, look.grid - look.inside),
    }
    for verb, (wrong, among) in kinds.items():
        if wrong and (trait := _in_common(wrong, among, SolvedMaze(look.run.text, 2))):
            which = "each of them" if len(wrong) > 1 else "that"
            yield f"On a larger maze it {verb} {count_of(len(wrong), 'tile')}, and {which} {trait}."


def _seen_in_the_program(trial: Trial, finding: Finding) -> WrongTiles | None:
    looks = list(_looks_at(trial, finding.run.text))
    is_repeated = looks and (looks[0].run.text, looks[0].run.got) == (
        finding.run.text,
        finding.run.got,
    )
    if not is_repeated or not (place := place_of_tiles(looks)):
        return None
    counted, inside = place.read(looks[0]), looks[0].inside
    rest = "what is left beside the loop and " if place.is_the_rest else ""
    words = [f"The tiles that it counts are read from {rest}{place.name}."]
    return WrongTiles(
        inside - counted, counted - inside, [*words, *_on_a_larger_maze(place, looks)]
    )


def _on_the_start(finding: Finding) -> list[str]:
    """A twin must not differ in S unnoticed."""
    if not finding.twin or "S is" in finding.sentences[0]:
        return []
    ours, theirs = (PipeMaze(run.text).start_pipe for run in (finding.run, finding.twin))
    return (
        []
        if ours == theirs
        else [f"S stands for {ours} in the failing maze, but for {theirs} in the other."]
    )


def in_detail(trial: Trial, finding: Finding) -> Finding:
    """A known mistake lends its tiles if no others are seen, and is dropped if those differ."""
    finding = replace(finding, explanation=[*finding.sentences, *_on_the_start(finding)])
    if trial.part == 1 or not finding.run.number or not finding.run.failed:
        return finding
    predicted = miscounted(finding.cause, finding.run.text)
    if tiles := _seen_in_the_program(trial, finding):
        is_refuted = any(predicted) and predicted != (tiles.missed, tiles.surplus)
        return replace(finding, tiles=tiles, cause=None if is_refuted else finding.cause)
    words = ["The marks show which tiles the mistake below would count."]
    return replace(finding, tiles=WrongTiles(*predicted, words)) if any(predicted) else finding
