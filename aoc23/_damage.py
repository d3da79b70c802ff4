"""Notices a day 7 input that is valid, but is probably a damaged copy of a real one."""

_LONGEST_DOUBTED = 1 << 16  # bytes; several times a real input
_WHOLE = 1000  # a real input has so many hands, and each bid up to it once
_WHOLE_BYTES = 8893  # of all those hands, spaces and bids
_FEWEST = 100  # hands; fewer may well have different bids by chance


def may_be_damaged(text: bytes) -> bool:
    """Every real input has the same length, which spares it the look at its bids."""
    size = len(text.removeprefix(b"\xef\xbb\xbf").rstrip())
    line_ends = (_WHOLE - 1) * (2 if b"\r" in text[:16] else 1)
    return 0 < size < _LONGEST_DOUBTED and size != _WHOLE_BYTES + line_ends


def _is_complete(bids: list[int]) -> bool:
    return sorted(bids) == [*range(1, len(bids) + 1)]


def _is_cut_short(bids: list[int]) -> bool:
    *sound, last = bids
    missing = set(range(1, _WHOLE + 1)).difference(sound)
    clipped = any(str(bid).startswith(str(last)) for bid in missing)
    return len(missing) == _WHOLE - len(sound) and clipped and not _is_complete(bids)


def damage_to(bids: list[int]) -> str | None:
    first, last = bids[:_WHOLE], bids[-_WHOLE:]
    if _FEWEST <= len(bids) <= _WHOLE and _is_cut_short(bids):
        how = "is cut short"
    elif len(bids) <= _WHOLE:
        return None
    elif _is_complete(first) and bids == first * (len(bids) // _WHOLE):
        how = "was pasted more than once"
    elif _is_complete(last) and not _is_complete(first):
        how = "has other lines above it, such as the example"
    else:
        return None
    real = "a real one has 1,000 hands, and each bid from 1 to 1,000 once"
    return f"it seems that this input {how}: {real}"
