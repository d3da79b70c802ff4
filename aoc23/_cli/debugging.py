"""`aoc23 cases` and `aoc23 diagnose`."""

import csv
import os
from argparse import Namespace
from pathlib import Path

from aoc23._cli.solving import complain_of, read_named
from aoc23._cli.streams import CommandError, complain, say
from aoc23._debug.cases import cases as cases_of
from aoc23._debug.diagnose import diagnosis_of
from aoc23._text import printable


def cases(options: Namespace) -> int:
    folder = Path(options.folder)
    named = {f"{case.name}.txt": case for case in cases_of(options.day)}
    try:
        for name in [*named, "answers.tsv"]:
            if os.path.lexists(folder / name):
                raise FileExistsError(f"it has a {name} already")
        folder.mkdir(parents=True, exist_ok=True)
        for name, case in named.items():
            with open(folder / name, "x", newline="") as file:
                file.write(case.text)
        with open(folder / "answers.tsv", "x", newline="") as file:
            table = csv.writer(file, delimiter="\t", lineterminator="\n")
            table.writerow(["file", "day", "part1", "part2"])
            table.writerows([name, options.day, c.part1, c.part2] for name, c in named.items())
    except OSError as error:
        reason = error.strerror or error
        raise CommandError(f"cannot write to {printable(str(folder))}: {reason}") from None
    say([f"Wrote {len(named)} inputs and answers.tsv to {printable(str(folder))}"])
    return 0


def diagnose(options: Namespace) -> int:
    try:
        reading = read_named(options.day, options.file, keep=True)
    except (OSError, ValueError, MemoryError) as error:
        return complain_of(options.file, error)
    for note in reading.notes:
        complain(note)
    diagnosis = diagnosis_of(reading, options.part, options.answer)
    say([str(diagnosis)])
    return 0 if diagnosis.correct else 1
