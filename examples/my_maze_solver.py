"""A solver for part 2 of day 10, with a bug for `check` to find."""

from pathlib import Path

import aoc23


def part2(text: str) -> int:
    maze = aoc23.PipeMaze(text)  # it stands in for your own walk along the loop
    enclosed = set()
    for row, line in enumerate(text.replace("S", maze.start_pipe).split()):
        is_inside = False
        for column, tile in enumerate(line):
            if (row, column) in maze.loop:
                is_inside ^= tile in "|LJ"
            elif is_inside and tile in ".|-LJF":
                enclosed.add((row, column))
    return len(enclosed)


if __name__ == "__main__":
    print("Part 2:", part2(Path(__file__).with_name("day10.txt").read_text()))
