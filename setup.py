"""Builds the extension. Everything else about the package is in pyproject.toml."""

import re
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# Free-threaded Pythons have no stable ABI.
STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")


class BuildCore(build_ext):
    def build_extension(self, extension: Extension) -> None:
        # CFLAGS in the environment replaces Python's own flags, and their -O with them.
        gnu = ["-std=c11", "-O3", "-fvisibility=hidden"]
        extension.extra_compile_args = (
            ["/std:c11", "/utf-8"] if self.compiler.compiler_type == "msvc" else gnu
        )
        super().build_extension(extension)

    def get_ext_filename(self, fullname: str) -> str:
        # Python 3.15 puts the platform into a stable name, and older ones do not load such a file.
        return re.sub(r"\.abi3-[^.]+", ".abi3", super().get_ext_filename(fullname))

    def run(self) -> None:
        super().run()
        # In a checkout, the folder aoc23/ hides the installed package, so it needs a core too.
        self.copy_extensions_to_source()


def files(pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in Path("csrc").rglob(pattern))


setup(
    ext_modules=[
        Extension(
            "aoc23._core",
            sources=files("*.c"),
            depends=files("*.h"),
            include_dirs=["csrc"],
            define_macros=[("Py_LIMITED_API", "0x030B0000")] if STABLE_ABI else [],
            py_limited_api=STABLE_ABI,
        )
    ],
    cmdclass={"build_ext": BuildCore},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if STABLE_ABI else {},
)
