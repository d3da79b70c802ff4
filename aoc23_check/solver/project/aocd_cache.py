"""Gives advent-of-code-data a cache in the scratch folder. `guard/aocd.py` is the other half."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

GUARD_FOLDER = Path(__file__).with_name("guard")
SUBMITTED = "Submitted through aocd"


def users_cached_input(day: int) -> Path | None:
    """Of several users' inputs, this takes the one that was downloaded last."""
    cache = Path(os.path.expanduser(os.environ.get("AOCD_DIR", "~/.config/aocd")))
    with suppress(ValueError, OSError):
        return max(cache.glob(f"*/2023_{day:02}_input.txt"), key=os.path.getmtime)
    return None


class AocdCache(NamedTuple):
    folder: Path
    day: int

    @property
    def input_file(self) -> Path:
        return self.folder / "user" / f"2023_{self.day:02}_input.txt"

    @property
    def was_used(self) -> bool:
        return (self.folder / "used").exists()

    @property
    def variables(self) -> dict[str, str]:
        folder = str(self.folder)
        return {"AOCD_DIR": folder, "AOCD_CONFIG_DIR": folder, "AOC23_DAY": str(self.day)}

    def fill(self) -> None:
        """Copies the user's files for this day, such as the pages that have the examples."""
        if not (cached := users_cached_input(self.day)):
            return
        cache = cached.parents[1]
        sources = {"user": cached.parent, "prose": cache / "prose", "titles": cache / "titles"}
        for name, source in sources.items():
            (self.folder / name).mkdir(parents=True)
            for file in source.glob(f"2023_{self.day:02}*"):
                shutil.copyfile(file, self.folder / name / file.name)
