"""Calls a function in the process of one run, and puts its result into words."""

import faulthandler
import numbers
import sys
import traceback
from collections.abc import Callable
from decimal import Decimal
from typing import Any

_LARGEST_ANSWER = 10**98


def _as_text(number: Any) -> str:
    """Returns an empty str for anything that cannot be an answer."""
    if isinstance(number, str):
        return number
    is_number = isinstance(number, numbers.Real | Decimal) and number == number  # and not NaN
    if not is_number or abs(number) > _LARGEST_ANSWER:
        return ""
    return str(int(number)) if number == int(number) else f"{float(number):.9f}"


def result_as_text(result: Any) -> str:
    if hasattr(result, "tolist"):  # NumPy's and pandas's
        result = result.tolist()
    if isinstance(result, tuple | list) and len(result) == 2:
        return "Part 1: {}\nPart 2: {}".format(*map(_as_text, result))
    return _as_text(result)


def call(function: Callable[[str], object]) -> dict[str, object]:
    """The text comes on standard input. Returns some fields of the outcome."""
    faulthandler.enable()  # so that a crash in C shows the line too
    text = sys.stdin.buffer.read().decode(errors="surrogateescape")
    try:
        result = function(text)
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return {}
        traceback.print_exc()
        return {"exception": type(error).__name__}
    return {"result": result_as_text(result)}
