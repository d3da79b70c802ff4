"""`aoc23 check` and `aoc23 diagnose`."""

import signal
import sys
import tempfile

from aoc23._cli.console import Failure, read_or_complain, say
from aoc23._debug.checking import WrongAnswer, check
from aoc23._debug.diagnosis import diagnosis_of
from aoc23._debug.report import fits_in_report
from aoc23._errors import printable


def check_command(day: int, command: list[str], part: int, timeout: float) -> int:
    # The solver has a process group of its own, so it would outlive a plain death by these signals.
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        passed = check(day, command, part=part, timeout=timeout)
    except WrongAnswer as wrong:
        say([str(wrong)])
        if not fits_in_report(wrong.input):
            say([f"\n{_saved(wrong.input)}"])
        return 1
    except OSError as error:
        raise Failure(
            f"cannot run {printable(command[0])}: {error.strerror}. "
            "Give the command unquoted, as in: -- python3 solve.py {} or -- ./solve"
        ) from None
    say([f"Day {day}, part {part}: your solver is right on all {passed} inputs."])
    return 0


def _saved(text: str) -> str:
    try:
        with tempfile.NamedTemporaryFile(prefix="aoc23-", suffix=".txt", delete=False) as file:
            file.write(text.encode())
    except OSError as error:
        return f"The input could not be saved: {error.strerror}"
    return f"The input is saved in {file.name}"


def diagnose_file(day: int, name: str, part: int, answer: int) -> int:
    reading = read_or_complain(day, name, keep=True)
    if reading is None:
        return 1
    diagnosis = diagnosis_of(reading, part, answer)
    say([str(diagnosis)])
    return 0 if diagnosis.correct else 1
