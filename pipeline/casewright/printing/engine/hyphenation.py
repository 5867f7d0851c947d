"""Hyphenation patterns that are parsed when a word needs them.

Pyphen parses a whole dictionary first, which for German takes as long as setting forty cards.
"""

from functools import cached_property
from pathlib import Path
from typing import get_args

import pyphen

from casewright.model.words import Language

_NO_DIGITS = str.maketrans("", "", "0123456789")


class _Patterns:
    def __init__(self, path: Path) -> None:
        encoding, _, content = path.read_bytes().partition(b"\n")
        text = content.decode(encoding.decode().strip())
        pairs = zip(text.translate(_NO_DIGITS).split("\n"), text.split("\n"), strict=True)
        self.lines = {
            letters.strip(): line
            for letters, line in pairs
            if letters != line and not line.startswith(pyphen.ignored)
        }

    def get(self, letters: str) -> tuple[int, list[int]] | None:
        """As Pyphen wants it: where the weights start, and the weights."""
        if (line := self.lines.get(letters)) is None:
            return None
        weights = [int(digit or 0) for digit, _ in pyphen.parse(line.strip())]
        while weights and not weights[-1]:
            weights.pop()
        return 0, weights


class LateDictionary(pyphen.HyphDict):  # type: ignore[misc]
    """Only for dictionaries of plain patterns, as those of our languages are."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.cache: dict[str, object] = {}

    @cached_property
    def patterns(self) -> _Patterns:
        return _Patterns(self._path)

    @cached_property
    def maxlen(self) -> int:
        return max(map(len, self.patterns.lines))


def use_late_dictionaries() -> None:
    for language in get_args(Language):
        path = pyphen.LANGUAGES[language]
        pyphen.hdcache.setdefault(path, LateDictionary(path))
