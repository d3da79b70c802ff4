"""Makes a failing input smaller for as long as it still fails."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Subject = TypeVar("Subject", bound=Hashable)


def without_stretches(items: Sequence[Item]) -> Iterator[tuple[Item, ...]]:
    """Yields the items with a stretch left out: long stretches first, and at last single items."""
    for power in reversed(range((len(items) // 2 or 1).bit_length())):
        for start in range(0, len(items), 2**power):
            yield (*items[:start], *items[start + 2**power :])


def shrink(
    subject: Subject,
    smaller: Callable[[Subject], Iterable[Subject]],
    fails: Callable[[Subject], bool],
    should_fail: Callable[[Subject], bool] | None = None,
    most_tries: int = 200,
) -> Subject:
    """`should_fail` is a prediction that costs no run. What it leads to is put to the test."""
    if should_fail and (guess := shrink(subject, smaller, should_fail)) != subject and fails(guess):
        return guess
    tried = {subject}
    candidates = iter(smaller(subject))
    while len(tried) <= most_tries and (candidate := next(candidates, None)) is not None:
        if candidate not in tried:
            tried.add(candidate)
            if fails(candidate):
                subject = candidate
                candidates = iter(smaller(candidate))
    return subject
