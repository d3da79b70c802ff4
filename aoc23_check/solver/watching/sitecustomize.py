"""Python imports this as it starts. It passes on to the user's own, and then starts the watcher."""

import atexit
import contextlib
import importlib
import os
import sys

watcher = importlib.import_module("aoc23_watcher")
sys.path[:] = [each for each in sys.path if os.path.abspath(each) != os.path.dirname(__file__)]
ours = sys.modules.pop("sitecustomize")
with contextlib.suppress(ImportError):
    importlib.import_module("sitecustomize")
sys.modules.setdefault("sitecustomize", ours)
atexit.register(watcher.Watcher().report)
