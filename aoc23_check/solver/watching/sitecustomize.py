"""Python imports this as it starts. It passes on to the user's own, and then starts the watcher."""

import atexit
import contextlib
import importlib
import os
import runpy
import sys

watcher = importlib.import_module("aoc23_watcher")
sys.path[:] = [each for each in sys.path if os.path.abspath(each) != os.path.dirname(__file__)]
ours = sys.modules.pop("sitecustomize")
with contextlib.suppress(ImportError):
    importlib.import_module("sitecustomize")
sys.modules.setdefault("sitecustomize", ours)
own_files = runpy.run_path(os.path.join(os.path.dirname(__file__), "../project/own_files.py"))
atexit.register(watcher.Watcher(own_files["is_own_code"]).report)
