"""Text, HTML and pictures. They take plain data, and know nothing of the puzzles' classes."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image as Image
else:
    Image = object  # Pillow is optional, and slow to import

_OLDEST_PILLOW = (10, 1)  # the first with a font of its own that can be scaled


def require_pillow() -> None:
    """Comes before an import of `picture`."""
    wanted = "pictures need Pillow {}.{} or later".format(*_OLDEST_PILLOW)
    try:
        from PIL import __version__ as version
    except ImportError:
        cure = "install the extra aoc23[image], or run pip install pillow"
        raise ImportError(f"{wanted}: {cure}") from None
    if tuple(map(int, version.split(".")[:2])) < _OLDEST_PILLOW:
        raise ImportError(f"{wanted}, but this is {version}: run pip install --upgrade pillow")
