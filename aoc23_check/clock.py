"""Keeps the time of a trial: how long its runs took, and how long the next may take."""

import time

from aoc23_check.inputs import is_large

# These are in seconds.
_USUAL_RUN = 10  # at least
_FIRST_RUN = 30  # it may have to compile
_FIRST_LARGE_RUN = 120


class Clock:
    def __init__(self, timeout: float | None) -> None:
        self.run_count = 0
        self._timeout = timeout
        self._start = time.monotonic()
        self._durations: list[float] = []  # of the runs that ended
        self.quickest_large_run = 0.0  # until one has ended
        self._has_hung = False

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._start

    def limit(self, text: str) -> float:
        if self._timeout:
            return self._timeout
        if is_large(text) and not (self.quickest_large_run or self._has_hung):
            return _FIRST_LARGE_RUN
        longest = max(self._durations, default=0)
        return max(_USUAL_RUN if self.run_count else _FIRST_RUN, 4 * longest)

    def short_limit(self, text: str) -> float:
        """This is lower for small inputs once a run has hung, since more hangs will follow.

        A hang that is reported is first repeated with the full limit.
        """
        if self._timeout or not self._has_hung or not self._durations or is_large(text):
            return self.limit(text)
        return min(self.limit(text), max(_USUAL_RUN / 10, 10 * min(self._durations)))

    def note(self, text: str, duration: float, has_hung: bool) -> None:
        if has_hung:
            self._has_hung = True
            return
        self._durations.append(duration)
        if is_large(text):
            self.quickest_large_run = min(self.quickest_large_run or duration, duration)
