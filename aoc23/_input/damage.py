"""Notices a day 7 input that is valid, but is probably a damaged copy of a real one."""

_WHOLE = 1000  # a real input has so many hands, and each bid up to it once
_FEWEST = 100  # hands; fewer may well have different bids by chance


def _is_complete(bids: list[int]) -> bool:
    return sorted(bids) == [*range(1, len(bids) + 1)]


def _is_cut_short(bids: list[int]) -> bool:
    *sound, last = bids
    missing = set(range(1, _WHOLE + 1)).difference(sound)
    clipped = any(str(bid).startswith(str(last)) for bid in missing)
    return len(missing) == _WHOLE - len(sound) and clipped and not _is_complete(bids)


def damage_to(bids: list[int]) -> str | None:
    first, last = bids[:_WHOLE], bids[-_WHOLE:]
    if len(bids) <= _WHOLE:
        how = "is cut short" * (len(bids) >= _FEWEST and _is_cut_short(bids))
    elif _is_complete(first):
        how = "was pasted more than once" * (bids == first * (len(bids) // _WHOLE))
    else:
        how = "has other lines above it, such as the example" * _is_complete(last)
    real = "a real one has 1,000 hands, and each bid from 1 to 1,000 once"
    return f"it seems that this input {how}: {real}" if how else None
