"""Works out which cells an error has spoiled, so that an error in a scratch cell is not blamed.

A cell that raises spoils the names that it had yet to set. A cell that uses a spoiled name is
spoiled in its turn, along with the names that it sets.
"""

import ast
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from aoc23_check.running.notebooks.cells import Cell
from aoc23_check.running.notebooks.plain import python_in
from aoc23_check.running.notebooks.record import CellError

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def _statements_of(cell: Cell) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError):
        return python_in(cell.source, cell.name)[0].body
    return []


def _names_used_by(node: ast.AST) -> set[str]:
    nodes = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    used = {name.id for name in nodes if isinstance(name.ctx, ast.Load)}
    if isinstance(node, _DEFINITIONS):  # its own variables are not the notebook's
        used -= {name.id for name in nodes if isinstance(name.ctx, ast.Store)}
        used -= {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
    return used


def _root_name_of(node: ast.AST) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _names_set_by(node: ast.AST) -> Iterator[str]:
    """This counts a change too, as in `hands.sort()` or `ranks[hand] = 1`."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield node.name
        case ast.alias():
            yield (node.asname or node.name).partition(".")[0]
        case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
            yield from _root_name_of(node)
        case ast.Subscript(ctx=ast.Store()):
            yield from _root_name_of(node)
        case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
            yield from _root_name_of(method)
        case ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _names_set_by(child)


def _line_of(error: BaseException, cell: Cell) -> int:
    """Returns the line of the cell that was running, or 0 if that is not known."""
    frames = traceback.walk_tb(error.__traceback__)
    return next((line for frame, line in frames if cell.name in frame.f_code.co_filename), 0)


class Spoilage:
    def __init__(self, cells: Sequence[Cell]) -> None:
        self.errors: list[CellError] = []
        self._cells = cells
        self._spoiled_names: dict[str, CellError] = {}

    def _later_cell_that_sets(self, name: str, cell: Cell) -> int | None:
        for later in self._cells[cell.number :]:
            if any(name in _names_set_by(statement) for statement in _statements_of(later)):
                return later.number
        return None

    def _new_error(self, cell: Cell, error: BaseException) -> CellError:
        trace = "".join(traceback.format_exception(error))
        missing = error.name if isinstance(error, NameError) else None
        later = self._later_cell_that_sets(missing, cell) if missing else None
        self.errors.append(CellError(type(error).__name__, trace, [], later))
        return self.errors[-1]

    def _follow(self, statements: Iterable[ast.stmt]) -> CellError | None:
        """Passes the spoilage on through these statements, and returns its first cause."""
        first_cause = None
        for statement in statements:
            used = sorted(_names_used_by(statement) & self._spoiled_names.keys())
            cause = self._spoiled_names[used[0]] if used else None
            for name in _names_set_by(statement):
                self._spoiled_names.pop(name, None)
                if cause:
                    self._spoiled_names[name] = cause
            first_cause = first_cause or cause
        return first_cause

    def note(self, cell: Cell, error: BaseException | None) -> None:
        """Takes note of a cell that has just run, and of what it raised."""
        if not error and not self._spoiled_names:
            return
        statements = _statements_of(cell)
        if not error:
            cause = self._follow(statements)
        else:
            line = _line_of(error, cell)
            undone = [each for each in statements if (each.end_lineno or 0) >= line]
            started = statements[: len(statements) - len(undone) + 1]
            cause = self._follow(started) or self._new_error(cell, error)
            for statement in undone:
                self._spoiled_names |= dict.fromkeys(_names_set_by(statement), cause)
        if cause:
            cause.spoiled_cells.append(cell.number)
