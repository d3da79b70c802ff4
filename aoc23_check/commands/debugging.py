"""`aoc23 cases` and `aoc23 diagnose`."""

import csv
import io
import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import BinaryIO

from aoc23._lent import CommandError, complain_of, printable, say
from aoc23_check.cases import cases as cases_of
from aoc23_check.diagnose import diagnosis_of
from aoc23_check.inputs import puzzle_from


def source_named(name: str) -> Path | BinaryIO:
    if name != "-":
        return Path(name)
    if sys.stdin is None:
        raise OSError("standard input is closed")
    return sys.stdin.buffer


def _files_of_cases(day: int) -> dict[str, str]:
    """Returns the text of each file, by its name."""
    files = {}
    table = io.StringIO()
    writer = csv.writer(table, delimiter="\t", lineterminator="\n")
    writer.writerow(["file", "day", "part1", "part2"])
    for case in cases_of(day):
        name = f"{case.name}.txt"
        files[name] = case.text
        writer.writerow([name, day, case.part1, case.part2])
    return files | {"answers.tsv": table.getvalue()}


def cases(options: Namespace) -> int:
    folder = Path(options.folder)
    files = {folder / name: text for name, text in _files_of_cases(options.day).items()}
    try:
        if taken := next(filter(os.path.lexists, files), None):
            raise FileExistsError(f"it has a {taken.name} already")
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            with open(path, "x", newline="") as file:
                file.write(text)
    except OSError as error:
        reason = error.strerror or error
        raise CommandError(f"cannot write to {printable(str(folder))}: {reason}", 1) from None
    say([f"Wrote {len(files) - 1} inputs and answers.tsv to {printable(str(folder))}"])
    return 0


def diagnose(options: Namespace) -> int:
    try:
        puzzle = puzzle_from(options.day, source_named(options.file))
    except (OSError, ValueError, MemoryError) as error:
        return complain_of(options.file, error)
    diagnosis = diagnosis_of(options.day, puzzle, options.part, options.answer)
    say([str(diagnosis)])
    return 0 if diagnosis.correct else 1
