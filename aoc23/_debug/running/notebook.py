"""Runs the code cells of a notebook, as a script: python -P notebook.py FILE.

It needs neither Jupyter nor aoc23, so that it starts quickly.
"""

import ast
import builtins
import json
import linecache
import os
import re
import sys
import traceback
from types import ModuleType
from typing import Any

_TIME_MAGIC = re.compile(r"^(\s*(?:[\w, ]+=\s*)?)(?:%%?time\b[ \t]*|%%capture.*)")
_OTHER_MAGIC = re.compile(r"^(\s*)(?:(?:[\w, ]+=\s*)?[%!?].*|[\w.]+\?+|(?:pip|conda|ls|cd) .*)")


def _parsed(source: str, name: str) -> ast.Module:
    """Only a line that is not Python can be a magic; any other may well begin with % or !."""
    lines = source.splitlines()
    while True:
        try:
            return ast.parse("\n".join(lines), name)
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            plain = _OTHER_MAGIC.sub(r"\1pass", _TIME_MAGIC.sub(r"\1", lines[index]))
            if plain == lines[index]:
                raise
            lines[index] = plain


def _run_cell(source: str, name: str, variables: dict[str, Any]) -> None:
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    cell = _parsed(source, name)
    last = [cell.body.pop()] if cell.body and isinstance(cell.body[-1], ast.Expr) else []
    exec(compile(cell, name, "exec"), variables)
    exec(compile(ast.Interactive(last), name, "single"), variables)  # shows its value


def main(path: str) -> None:
    with open(path, encoding="utf-8-sig") as file:
        cells = json.load(file)["cells"]
    sys.modules["__main__"] = module = ModuleType("__main__")
    sys.path.insert(0, os.getcwd())
    del sys.argv[1:]
    vars(builtins)["display"] = lambda *values, **_: print(*values)
    for screen in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(screen, None)
    sources = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    for number, source in enumerate(sources, 1):
        if not re.match(r"\s*%%(?!time\b|capture)", source):
            print(f"\n--- code cell {number} ---")
            _run_cell(source, f"{os.path.basename(path)}, code cell {number}", vars(module))


if __name__ == "__main__":
    sys.excepthook = traceback.print_exception  # unlike the built-in one, it can quote a cell
    main(sys.argv[1])
