"""Runs cells in IPython, which shows everything as text and leaves out installs and timings."""

import html
import re
import sys
import traceback
from collections.abc import Callable
from functools import partial
from typing import Self

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.pylabtools import import_pylab
from IPython.display import TextDisplayObject
from traitlets.config import Config

from aoc23_check.solver.python.cells import read_notebook

# These make no difference to an answer.
_NEEDLESS_LINE_MAGICS = ["aimport", "autoreload", "debug", "matplotlib", "pdb", "pinfo", "pinfo2"]
# These may, so a report can name them.
_SKIPPED_LINE_MAGICS = ["conda", "mamba", "micromamba", "pip", "timeit", "uv"]
_SKIPPED_CELL_MAGICS = ["!", "bash", "cmd", "script", "sh", "sx", "system", "timeit"]
_SHOWN_SHELL_OUTPUT = re.compile(
    r"^(\s*get_ipython\(\)\.)(getoutput\(|run_line_magic\('(sx|system)', )"
)
_TEXT_TYPES = ["text/plain", "text/markdown", "text/html"]


def _without_tags(markup: str) -> str:
    markup = re.sub(r"(?i)<(br|/p|/div|/h\d|/li|/tr)\b[^<>]*>", "\n", markup)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", " ", markup))


def _without_shown_shell_output(lines: list[str]) -> list[str]:
    """Makes `!!` and `%sx` plain shell lines, unless their value is given a name."""
    return [_SHOWN_SHELL_OUTPUT.sub(r"\1system(", line) for line in lines]


class _Compiler(CachingCompiler):
    cell_name = ""

    def get_code_name(self, *_: object, **__: object) -> str:
        return self.cell_name


class _DisplayHook(DisplayHook):
    def write_output_prompt(self) -> None:
        """The number in "Out[3]:" must not be taken for an answer."""


class _Publisher(DisplayPublisher):
    def publish(self, data: dict[str, str], *_: object, **__: object) -> None:
        kind = next((kind for kind in _TEXT_TYPES if kind in data), None)
        if kind:
            print(data[kind] if kind == "text/plain" else _without_tags(data[kind]))

    def clear_output(self, wait: bool = False) -> None:
        pass


class Shell(InteractiveShell):
    skipped_lines: list[str]
    shown_error: BaseException | None = None

    @classmethod
    def made(cls) -> Self:
        config = Config()
        config.HistoryManager.enabled = False  # it would start a thread, which a fork would lose
        config.DisplayFormatter.active_types = ["text/plain"]
        shell: Self = cls.instance(
            config=config,
            compiler_class=_Compiler,
            displayhook_class=_DisplayHook,
            display_pub_class=_Publisher,
        )
        shell.skipped_lines = []
        shell.display_formatter.formatters["text/plain"].for_type(
            TextDisplayObject, lambda shown, printer, _: printer.text(_without_tags(shown.data))
        )
        shell.input_transformers_post.append(_without_shown_shell_output)
        shell._replace_magics()
        return shell

    def system(self, cmd: str) -> None:
        self.skipped_lines.append(f"!{cmd}")

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> object:
        """Leaves out a magic that is not known here, such as one that only a kernel has."""
        if not self.find_line_magic(magic_name):
            self._skip(f"%{magic_name}", line)
            return None
        return super().run_line_magic(magic_name, line, _stack_depth + 1)

    def enable_gui(self, gui: str | None = None) -> None:
        """No window opens."""

    def showtraceback(self, *_: object, **__: object) -> None:
        # Magics such as %run show an error and do not raise it.
        self.shown_error = sys.exception()

    showsyntaxerror = showindentationerror = show_usage_error = showtraceback

    def _replace_magics(self) -> None:
        for name in _NEEDLESS_LINE_MAGICS:
            self.register_magic_function(lambda _: None, "line", name)
        for name in _SKIPPED_LINE_MAGICS:
            self.register_magic_function(partial(self._skip, f"%{name}"), "line", name)
        for name in _SKIPPED_CELL_MAGICS:
            self.register_magic_function(partial(self._skip, f"%%{name}"), "cell", name)
        for name in ("load_ext", "reload_ext"):
            self.register_magic_function(self._load_extension, "line", name)
        self.register_magic_function(self._import_pylab, "line", "pylab")
        self.register_magic_function(
            partial(self._capture, self.find_cell_magic("capture")), "cell", "capture"
        )

    def _skip(self, magic: str, line: str, cell: str = "") -> None:
        self.skipped_lines.append(f"{magic} {line}".strip())

    def _import_pylab(self, line: str) -> None:
        """The names are all that matters of it, and the rest needs a kernel."""
        try:
            import_pylab(self.user_ns, import_all="--no-import-all" not in line)
        except ImportError:
            self._skip("%pylab", line)

    def _load_extension(self, name: str) -> None:
        if name.strip() == "autoreload":  # every run imports the project's modules afresh anyway
            return
        try:
            self.extension_manager.load_extension(name.strip())
        except ImportError:
            self._skip("%load_ext", name)

    def _capture(self, real_magic: Callable[[str, str], None], line: str, cell: str) -> None:
        """The captured output may hold the answer, so it is shown as well."""
        names = [word for word in line.split() if not word.startswith("-")]
        name = names[0] if names else "_captured"
        real_magic(line if names else f"{line} {name}", cell)
        if captured := self.user_ns.get(name):
            captured.show()

    def _run(self, source: str, name: str) -> BaseException | None:
        """Returns what the cell raises."""
        self.compile.cell_name = name
        self.shown_error = None
        result = self.run_cell(source, store_history=True)
        error: BaseException | None = result.error_before_exec or result.error_in_exec
        return error or self.shown_error

    def run_notebook(self, path: str, *, shows_errors: bool) -> dict[str, object]:
        """Returns some fields of the outcome."""
        cells = read_notebook(path).cells
        sys.path.insert(0, "")
        errors = []
        for cell in (cell for cell in cells if cell.source.strip()):
            print(f"\n--- {cell.name} ---", flush=True)
            if error := self._run(cell.source, f"{path}, {cell.name}"):
                trace = "".join(traceback.format_exception(error))
                errors.append((cell.number, type(error).__name__, trace))
                if shows_errors:
                    sys.stdout.flush()
                    sys.stderr.write(trace)
        names = [cell.name for cell in cells]
        return {"cell_errors": errors, "cell_names": names, "skipped_lines": self.skipped_lines}
