"""All that running a solver needs to know about the day."""

from typing import Protocol


class Puzzle(Protocol):
    """Each `text` is a tidy input."""

    @property
    def NUMBER(self) -> int:
        """The number of the day."""

    @property
    def LINE_PATTERN(self) -> str:
        """A regular expression for one line of a full-size input."""

    def answers(self, text: str) -> tuple[int, int]:
        """Returns the right answers to both parts."""

    def basic_probes(self, own_text: str | None) -> list[str]:
        """Returns easy inputs. A solver that works at all gets through at least one of them."""

    def telling_probes(self, like: str) -> list[str]:
        """Returns easy inputs that tell the parts apart, for a solver that gets through `like`.

        Two probes have the same answer to part 1, and different answers to part 2. No number but
        the answer to part 1 should equal that answer on all of them.
        """

    def at_full_size(self, text: str, own_text: str | None) -> str | None:
        """Returns the input padded to the puzzle's size, or None if it does not fit."""
