"""Makes a failing input smaller for as long as it still fails."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_MOST_TRIES = 250


def without_runs(items: Sequence[Item]) -> Iterator[list[Item]]:
    """The items with a run of them left out: long runs first, and at last single items."""
    for power in reversed(range((len(items) // 2 or 1).bit_length())):
        for start in range(0, len(items), 2**power):
            yield [*items[:start], *items[start + 2**power :]]


def shrink(text: str, smaller: Callable[[str], Iterable[str]], fails: Callable[[str], bool]) -> str:
    tried = {text}
    candidates = iter(smaller(text))
    while len(tried) <= _MOST_TRIES and (candidate := next(candidates, None)):
        if candidate not in tried:
            tried.add(candidate)
            if fails(candidate):
                text, candidates = candidate, iter(smaller(candidate))
    return text
