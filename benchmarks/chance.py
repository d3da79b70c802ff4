"""How often `diagnose` would name a mistake for a number that is wrong at random.

Run it as `python -m benchmarks.chance FILE ...`. It lists every number that the catalogue can give,
so the rates are exact.
"""

import statistics
import sys
from collections import defaultdict
from pathlib import Path

import aoc23
from aoc23_check.cards import mistakes as of_cards
from aoc23_check.cards.model import Game
from aoc23_check.maze.methods import SolvedMaze
from aoc23_check.maze.mistakes import MAZES, may_be_chance
from aoc23_check.mistake import number_from, replays_of

NEARBY = {7: [10**6], 10: [10, 100]}


def wrong_numbers(day: int, text: str, part: int) -> set[int]:
    if day == 7:
        game = Game(text, part)
        return {replay(game) for _, replay in [*of_cards.singles(part), *of_cards.pairs(part)]}
    maze = SolvedMaze(text, part)
    numbers = {number_from(replay(maze)) for _, replay in replays_of(MAZES, part)}
    return {number for number in numbers if not may_be_chance(maze, part, number)}


def main() -> None:
    rates = defaultdict(list)
    for name in sys.argv[1:] or ["examples/day7.txt", "examples/day10.txt"]:
        puzzle = aoc23.load(name)
        day = 7 if isinstance(puzzle, aoc23.CamelCards) else 10
        for part in (1, 2):
            numbers = wrong_numbers(day, Path(name).read_text("utf-8"), part)
            errors = {number - puzzle.answers[part - 1] for number in numbers} - {0}
            for reach in NEARBY[day]:
                rates[day, part, reach].append(sum(abs(e) <= reach for e in errors) / (2 * reach))
    for (day, part, reach), values in rates.items():
        print(
            f"day {day}, part {part}, within {reach:,} of the answer: "
            f"mean {statistics.mean(values):.3%}, most {max(values):.3%}, of {len(values)} inputs"
        )


if __name__ == "__main__":
    main()
