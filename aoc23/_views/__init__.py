"""Text, HTML and pictures. They take plain data, and know nothing of the puzzles' classes."""

from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image as Image
else:
    Image = object  # Pillow is optional, and slow to import

_OLDEST_PILLOW = (10, 1)  # the first with a font of its own that can be scaled


def pictures() -> ModuleType:
    """The module that makes them, or an ImportError that says what to install."""
    wanted = "pictures need Pillow {}.{} or later".format(*_OLDEST_PILLOW)
    try:
        from PIL import __version__ as version
    except ImportError:
        raise ImportError(
            f"{wanted}: install the extra aoc23[image], or pip install pillow"
        ) from None
    if tuple(map(int, version.split(".")[:2])) < _OLDEST_PILLOW:
        raise ImportError(f"{wanted}, but this is {version}: run pip install --upgrade pillow")
    from aoc23._views import picture

    return picture
