"""Small pieces of English that messages share."""

import difflib
from collections.abc import Callable, Collection, Iterable

_LONGEST_QUOTE = 60
_MOST_GUESSES = 20

# What stands for a text that its author has yet to write.
UNWRITTEN = "…"


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known word that `typed` is most likely a slip for."""
    by_folded = {word.casefold(): word for word in known}
    matches = difflib.get_close_matches(typed.casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


class Guesses:
    """Remembers the nearest name for each slip. That search is slow, so only the first get one."""

    def __init__(self, known: Callable[[], Iterable[str]]) -> None:
        self._known = known
        self._found: dict[str, str | None] = {}

    def get(self, typed: str) -> str | None:
        if typed not in self._found and len(self._found) < _MOST_GUESSES:
            self._found[typed] = nearest(typed, self._known())
        return self._found.get(typed)


def completed(typed: str, known: Collection[str]) -> str | None:
    """All known words that start with `typed`, as a choice, or else the nearest one."""
    starting_so = [word for word in known if typed and word.startswith(typed.casefold())]
    return listed(starting_so, "or") or nearest(typed, known)


def quoted(text: object) -> str:
    line = " ".join(str(text).split())
    return f'"{line}"' if len(line) <= _LONGEST_QUOTE else f'"{line[: _LONGEST_QUOTE - 1]}…"'


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
