"""Makes what a program prints safe to show, and counts and lists things in words."""


def printable(text: str) -> str:
    """Escapes whatever could move the cursor, or would not be seen."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def clipped(text: str, most: int = 72) -> str:
    return printable(text if len(text) <= most else f"{text[:most]}...")


def count_of(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
