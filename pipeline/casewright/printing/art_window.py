"""How tall the pictures of a deck print. Lengths are in millimetres."""

from collections.abc import Iterable
from unicodedata import east_asian_width

from casewright.model.design import Design
from casewright.model.prose import ParsedProse
from casewright.model.resolved import Illustrated
from casewright.printing.options import MM_A_POINT, Size

# Text gives way to pictures down to this type size, which leaves a reserve for a wrong estimate.
BESIDE_PICTURES = 8.5


def is_restyled(design: Design | None) -> bool:
    """Whether the author's own layout makes our estimates of the room on a card unsafe."""
    return bool(design and (design.stylesheet or design.templates) and not design.art_window)


def letter_count(text: str) -> float:
    """Counts in letters of the usual width. Capitals and East Asian characters are wider."""
    capitals = max(0, sum(map(str.isupper, text)) - len(text) / 8)
    wide = 0 if text.isascii() else sum(east_asian_width(each) in "WF" for each in text)
    return len(text) + 0.45 * capitals + 1.1 * wide


def art_window(
    design: Design | None, card: Size, rooms: Iterable[float], least: float, most: float
) -> float:
    """Returns one height for a deck: the author's, or what its fullest card has room for."""
    if design and design.art_window:
        return round(card[1] * design.art_window / 100, 1)
    if is_restyled(design):
        return least
    # Whole steps keep a small edit of one card from changing all the others.
    return max(least, min(most, min(rooms, default=most) // 3 * 3))


def text_height(text: str | None, points: float, width: float, letter: float = 0.5) -> float:
    """Estimates it from the mean width of a letter, in em."""
    em = points * MM_A_POINT
    lines = (text.plain if isinstance(text, ParsedProse) else text or "").splitlines()
    return (
        1.28
        * em
        * sum(letter_count(each) * letter * em // width + 1 if each else 0.35 for each in lines)
    )


def extras_height(entry: Illustrated, points: float, width: float) -> float:
    """Estimates the height of its caption and its table."""
    table = entry.cells.as_prose if entry.cells else None
    return text_height(entry.caption, points, width) + 1.2 * text_height(table, points, width, 0.45)
