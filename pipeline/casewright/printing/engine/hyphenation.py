"""Hyphenation patterns that are parsed when a word needs them.

Pyphen parses a whole dictionary first, which for German takes as long as setting forty cards.
"""

from functools import cache, cached_property
from pathlib import Path

import pyphen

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
        """Returns the offset and the weights of a pattern, as Pyphen expects them."""
        if (line := self.lines.get(letters)) is None:
            return None
        weights = [int(digit or 0) for digit, _ in pyphen.parse(line.strip())]
        while weights and not weights[-1]:
            weights.pop()
        return 0, weights


class LazyDictionary(pyphen.HyphDict):  # type: ignore[misc]
    """Reads only dictionaries of plain patterns, such as the English, German and Russian."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.cache: dict[str, object] = {}

    @cached_property
    def patterns(self) -> _Patterns:
        return _Patterns(self._path)

    @cached_property
    def maxlen(self) -> int:
        return max(map(len, self.patterns.lines))


@cache
def lazy_dictionaries() -> dict[Path, LazyDictionary]:
    paths = (pyphen.LANGUAGES[language] for language in ("en", "de", "ru"))
    return {path: LazyDictionary(path) for path in paths}
