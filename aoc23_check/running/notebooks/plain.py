"""Runs cells where IPython is not installed. What is not Python is left out."""

import ast
import builtins
import linecache
import re
import sys
from types import ModuleType

_TIME_MAGIC = re.compile(r"^(\s*(?:[\w, ]+=\s*)?)(?:%%?time\b[ \t]*|%%capture.*)")
_OTHER_MAGIC = re.compile(r"^(\s*)(?:(?:[\w, ]+=\s*)?[%!?].*|[\w.]+\?+|(?:pip|conda|ls|cd) .*)")
_OTHER_CELL_MAGIC = re.compile(r"\s*%%(?!time\b|capture)")


def python_in(source: str, name: str) -> tuple[ast.Module, list[str]]:
    """Returns the cell's Python, and the lines that were left out to get it.

    Only a line that is not Python can be a magic; any other may well begin with % or !.
    """
    lines = source.splitlines()
    if _OTHER_CELL_MAGIC.match(source):
        return ast.Module([], []), source.strip().splitlines()[:1]
    left_out: list[str] = []
    while True:
        try:
            return ast.parse("\n".join(lines), name), left_out
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            untimed = _TIME_MAGIC.sub(r"\1", lines[index])
            plain = _OTHER_MAGIC.sub(r"\1pass", untimed)
            if plain == lines[index]:
                raise
            if plain != untimed:
                left_out.append(lines[index].strip())
            lines[index] = plain


class PlainShell:
    def __init__(self) -> None:
        self.skipped_lines: list[str] = []
        self._module = sys.modules["__main__"] = ModuleType("__main__")
        vars(builtins)["display"] = lambda *values, **_: print(*values)

    def run(self, source: str, name: str) -> BaseException | None:
        """Returns what the cell raises."""
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        try:
            cell, left_out = python_in(source, name)
            self.skipped_lines += left_out
            last = [cell.body.pop()] if cell.body and isinstance(cell.body[-1], ast.Expr) else []
            exec(compile(cell, name, "exec"), vars(self._module))
            # In this mode Python shows the value of an expression.
            exec(compile(ast.Interactive(last), name, "single"), vars(self._module))
        except (Exception, SystemExit) as error:
            return error
        return None
