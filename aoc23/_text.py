"""Makes the user's text safe to show, and counts things in words."""


def decoded(text: bytes | bytearray) -> str:
    return text.decode(errors="surrogateescape")


def is_stray_byte(character: str) -> bool:
    return "\udc80" <= character <= "\udcff"


def _escape(character: str) -> str:
    return f"\\x{ord(character) % 256:x}" if is_stray_byte(character) else ascii(character)[1:-1]


def printable(text: str) -> str:
    """Escapes whatever could move the cursor, or would not be seen."""
    return "".join(c if c.isprintable() else _escape(c) for c in text)


def clipped(text: str, most: int = 72) -> str:
    return printable(text[:most]) + ("..." if len(text) > most else "")


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
