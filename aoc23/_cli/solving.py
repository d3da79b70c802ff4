"""`aoc23 DAY FILE ...`: the answers for each file."""

from __future__ import annotations

from aoc23._cli.console import read_or_complain, say
from aoc23._errors import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from aoc23._input.reading import Reading


def solve_files(
    day: int,
    names: list[str],
    part: int | None = None,
    *,
    as_json: bool = False,
    view: Callable[[Reading], Iterable[str]] | None = None,
) -> int:
    """Returns the exit status. `view` gives lines to print above a file's answers."""
    status = 0
    gap: list[str] = []
    for name in names:
        reading = read_or_complain(day, name, keep=view is not None)
        if reading is None:
            status = 1
            continue
        heading = [*gap, f"{printable(name)}:"] if len(names) > 1 and not as_json else []
        shown = view(reading) if view else []
        answers = _json(name, reading, part) if as_json else _answers(reading, part)
        if not (say(heading) and say(shown) and say(answers)):
            break
        gap = [""]
    return status


def _answers(reading: Reading, part: int | None) -> list[str]:
    if part:
        return [str(reading.answers[part - 1])]
    return [f"Part {number}: {answer}" for number, answer in enumerate(reading.answers, 1)]


def _json(name: str, reading: Reading, part: int | None) -> Iterator[str]:
    import json

    answers = {f"part{n}": reading.answers[n - 1] for n in ([part] if part else [1, 2])}
    yield json.dumps({"file": name, "day": reading.day, **answers})
