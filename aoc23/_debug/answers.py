"""Finds a solver's answer in what it printed."""

import re

_PARTS = {"1": 1, "one": 1, "i": 1, "a": 1, "2": 2, "two": 2, "ii": 2, "b": 2}
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_TOKEN = re.compile(
    r"""(?<![a-z0-9]) (?: part [ _\#-]{0,3} | p(?=\d) ) (?P<part> [12] | one | two | ii? | [ab] ) \b
      | (?<![\w.]) (?P<whole> -? (?: \d{1,3} (?:,\d{3}){1,9} (?!\d) | \d{1,99} (?!\d) ) )
        (?P<fraction> \.\d+ )?
        (?P<duration> [ ]? (?: [nµμum]s | s | secs? | (?:milli|micro|nano)?seconds ) \b )?""",
    re.IGNORECASE | re.VERBOSE,
)


def _value(number: re.Match[str]) -> int | float:
    whole, fraction = number["whole"].replace(",", ""), number["fraction"] or ""
    return float(whole + fraction) if fraction.strip(".0") else int(whole)


def find_answer(output: str, part: int) -> tuple[int | float, str] | None:
    """The number that follows this part's label, or else the last whole one, with its line."""
    output = _COLOR_CODE.sub("", output)
    chosen, labelled = None, False
    for token in _TOKEN.finditer(output):
        if token["part"]:
            labelled = _PARTS.get(token["part"].lower()) == part
        elif not token["duration"] and (labelled or isinstance(_value(token), int)):
            chosen = token
            if labelled:
                break
    if chosen is None:
        return None
    before, after = output[: chosen.start()], output[chosen.start() :]
    return _value(chosen), (before.rpartition("\n")[2] + after.partition("\n")[0]).strip()
