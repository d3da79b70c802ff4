"""Checks the numbers that `check`, `cases` and `diagnose` are given."""

import operator


def _as_int(name: str, value: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    return operator.index(value)


def _one_of(name: str, value: int, first: int, second: int) -> int:
    number = _as_int(name, value)
    if number not in (first, second):
        raise ValueError(f"there is no {name} {number} here; the {name}s are {first} and {second}")
    return number


def checked_day(day: int) -> int:
    return _one_of("day", day, 7, 10)


def checked_part(part: int) -> int:
    return _one_of("part", part, 1, 2)


def checked_timeout(timeout: float) -> float:
    if not hasattr(timeout, "__float__"):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if not float(timeout) > 0:
        raise ValueError("timeout must be more than 0")
    return float(timeout)


def checked_answer(answer: int, part: int | None) -> int:
    if part is None:
        raise ValueError("an answer needs its part")
    if isinstance(answer, float) and answer % 1 == 0:  # as length / 2 is
        return int(answer)
    return _as_int("answer", answer)
