"""How often `diagnose` would name a mistake for a number that is wrong at random.

Run it as `python -m benchmarks.chance FILE ...`. It lists every number that the catalogue can give,
so the rates are exact.
"""

import statistics
import sys
from collections import defaultdict

import aoc23
from aoc23._debug import catalogue

NEARBY = {7: [10**6], 10: [10, 100]}


def main() -> None:
    rates = defaultdict(list)
    for name in sys.argv[1:] or ["examples/day7.txt", "examples/day10.txt"]:
        puzzle = aoc23.load(name)
        day = 7 if isinstance(puzzle, aoc23.CamelCards) else 10
        for part in (1, 2):
            subject = catalogue.subject_of(puzzle, part)
            suspects = [*catalogue.singles(day, part), *(catalogue.pairs(part) if day == 7 else [])]
            errors = {suspect.replay(subject) - subject.right for suspect in suspects} - {0}
            for reach in NEARBY[day]:
                rates[day, part, reach].append(sum(abs(e) <= reach for e in errors) / (2 * reach))
    for (day, part, reach), values in rates.items():
        print(
            f"day {day}, part {part}, within {reach:,} of the answer: "
            f"mean {statistics.mean(values):.3%}, most {max(values):.3%}, of {len(values)} inputs"
        )


if __name__ == "__main__":
    main()
