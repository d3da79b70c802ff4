"""Leads absolute paths of the user's project to its copy."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

_CASE = re.IGNORECASE if os.name == "nt" else re.NOFLAG


def _spellings_of(path: Path) -> Iterator[str]:
    yield str(path)
    yield path.as_posix()
    yield str(path).replace("\\", "\\\\")  # in a string literal
    # A shell that came here through a link shows the path with that link in it.
    working_folder = Path(os.environ.get("PWD", ""))
    for folder in [working_folder, *working_folder.parents]:
        if folder.is_absolute() and Path(os.path.realpath(folder)) == path:
            yield str(folder)


class Redirection:
    def __init__(self, copies: Mapping[Path, Path]) -> None:
        """`copies` has the copy of each real file or folder."""
        self._copies = copies
        spelt = {each: copy for real, copy in copies.items() for each in _spellings_of(real)}
        self._by_spelling = {os.path.normcase(each): copy for each, copy in spelt.items()}
        longest_first = sorted(spelt, key=len, reverse=True)
        choice = "|".join(map(re.escape, longest_first)) or "(?!)"
        # A compiler's -I or -L may come right before a path.
        self._pattern = re.compile(rf"(?:(?<![\w./\\-])|(?<=-[IL]))(?:{choice})(?![\w.-])", _CASE)

    def _copy_of(self, match: re.Match[str]) -> Path:
        return self._by_spelling[os.path.normcase(match[0])]

    def _through_links(self, name: str) -> str:
        if os.path.isabs(name):
            folder = Path(os.path.realpath(name))
            for real, copy in self._copies.items():
                if folder.is_relative_to(real) and not Path(name).is_relative_to(copy):
                    return str(copy / folder.relative_to(real))
        return name

    def of_word(self, word: str) -> str:
        """Redirects a word of a command, or the value of a variable."""
        redirected = self._pattern.sub(lambda match: str(self._copy_of(match)), word)
        if redirected != word:
            return redirected
        return os.pathsep.join(map(self._through_links, word.split(os.pathsep)))

    def of_file(self, data: bytes) -> bytes:
        """Redirects the content of a file, unless that is binary."""
        if b"\0" in data:
            return data
        text = data.decode(errors="surrogateescape")
        # Looking for each path by itself is far quicker than the pattern is.
        comparable = os.path.normcase(text)
        if not any(spelling in comparable for spelling in self._by_spelling):
            return data
        # Windows takes forward slashes too, and no language gives them a meaning in a string.
        text = self._pattern.sub(lambda match: self._copy_of(match).as_posix(), text)
        return text.encode(errors="surrogateescape")
