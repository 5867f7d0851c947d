"""How reports put figures and authors' text into words."""

import unicodedata
from collections.abc import Sequence

from casewright.diagnostics.wording import listed


def one_line(text: str) -> str:
    """Removes line breaks, and the control characters that file formats reject."""
    line = " ".join(text.split())
    return "".join(sign for sign in line if unicodedata.category(sign) not in ("Cc", "Cs", "Cn"))


def shortened(text: str, longest: int = 60) -> str:
    line = one_line(text)
    if len(line) <= longest:
        return line
    return line[:longest].rsplit(" ", 1)[0].rstrip(" ,;:.") + "…"


def percent(share: float) -> str:
    """Rounds a share to a percentage, but never up to 100 or down to 0."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def some(items: Sequence[object], most: int = 8) -> Sequence[object]:
    return items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1} more"]


def named(noun: str, items: Sequence[object]) -> str:
    """Lists entries after their noun, as in "cards 3, 4 and 9"."""
    return f"{noun}{'s' if len(items) != 1 else ''} {listed(some(items))}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def verb(count: int, one: str, many: str) -> str:
    return one if count == 1 else many
