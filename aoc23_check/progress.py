"""Shows one line of progress, on a terminal or in a notebook's cell."""

import shutil
import sys
import time
import uuid
from typing import Any

_SECONDS_BETWEEN_UPDATES = 0.25  # in a notebook, where each is a message to the browser


def kernel_shell() -> Any:  # noqa: ANN401
    """Returns IPython's shell if this process is a notebook's kernel, and else None."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if hasattr(shell, "kernel") else None


class Progress:
    def __init__(self) -> None:
        self.headline = "Checking."
        self._shell = kernel_shell()
        self._display_id = uuid.uuid4().hex
        self._last_update: float | None = None

    def show(self, runs: int, seconds: float) -> None:
        line = f"{self.headline} This is run {runs}, after {seconds:.0f} s."
        if not self._shell:
            self._write_on_terminal(line)
        elif time.monotonic() > (self._last_update or 0) + _SECONDS_BETWEEN_UPDATES:
            self._publish({"text/plain": line})

    def close(self) -> None:
        if not self._shell:
            self._write_on_terminal("")
        elif self._last_update is not None:
            self._publish({})

    def _publish(self, bundle: dict[str, str]) -> None:
        self._shell.display_pub.publish(
            bundle,
            transient={"display_id": self._display_id},
            update=self._last_update is not None,
        )
        self._last_update = time.monotonic()

    def _write_on_terminal(self, line: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            print(f"\r{line[:width]:{width}}\r", end="", file=sys.stderr, flush=True)
