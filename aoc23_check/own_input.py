"""Reads the user's own input, both as it is saved and in tidy form."""

import os
from pathlib import Path

from aoc23._errors import InputError
from aoc23._input.reading import read
from aoc23._input.refusals import is_file_name
from aoc23._input.sources import Source, chunks_of, encoding_of
from aoc23_check.inputs import Form, OwnInput, Saved
from aoc23_check.project.project_files import absolute
from aoc23_check.search.days import DAYS


def own_input_from(day: int, source: Source) -> OwnInput:
    try:
        reading = read(day, source, keep=True)
    except InputError:
        if isinstance(source, str) and is_file_name(source):
            raise InputError(
                f"a str is taken as the puzzle's text; use input=Path({source!r})"
            ) from None
        raise
    path = absolute(reading.path) if reading.path and os.path.isfile(reading.path) else None
    data = reading.text  # all that is left of a stream
    if path and isinstance(source, os.PathLike):
        data = Path(source).read_bytes()
    elif isinstance(source, str | bytes):
        data = b"".join(chunks_of(source))
    encoding = encoding_of(data)
    text = data.decode(encoding, "surrogateescape")
    final_newlines = text[len(text.rstrip("\r\n")) :].count("\n")
    form = Form("\r\n" if "\r\n" in text else "\n", final_newlines, encoding)
    tidy = DAYS[day].tidy(reading.text)
    name = reading.path or "your input"
    return OwnInput(Saved(text, encoding), form, tidy, name, path, reading.all_notes())
