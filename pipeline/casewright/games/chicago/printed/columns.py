"""Deals a long list out to columns and pages.

The PDF engine's own columns take quadratic time. Heights here are estimates, in ems of the type
in directory.css; a page on which they fall short is set smaller.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

from casewright.diagnostics import KeyPath

_LINE = 1.2
# What an entry's indent and address take of the column's width.
_BESIDE_NAME = 3.9
_WIDTHS = (
    dict.fromkeys(" .,'’()-fijlrtI", 0.32)
    | dict.fromkeys("mwжмфшщыю&", 0.8)
    | dict.fromkeys("MWЖМФШЩЫЮ", 1.0)
)


@dataclass(frozen=True, slots=True)
class Row:
    kind: Literal["letter", "category", "entry"]
    text: str
    path: KeyPath
    # What the head of the page calls it.
    guide_word: str
    address: str = ""


Column = list[Row]


def paginate(
    rows: Sequence[Row], columns: int, width: float, first_height: float, height: float
) -> Iterator[list[Column]]:
    """Each page's columns. Those of the last page are about equally long."""
    heights = [_height(row, width) for row in rows]

    def fill(start: int, room: float) -> tuple[list[Column], int]:
        page = []
        for _ in range(columns):
            end, used = start, 0.0
            while end < len(rows):
                # A heading stays with its first entry.
                step = 1 if rows[end].kind == "entry" else 2
                used += sum(heights[end : end + step])
                if used > room and end > start:
                    break
                end += step
            page.append(list(rows[start:end]))
            start = end
        return page, start

    start, room = 0, first_height
    while start < len(rows):
        page, end = fill(start, room)
        if end >= len(rows):
            level = sum(heights[start:]) / columns
            while level < room and fill(start, level)[1] < len(rows):
                level += 1
            page, _ = fill(start, min(level, room))
        yield page
        start, room = end, height


def _height(row: Row, width: float) -> float:
    if row.kind == "letter":
        return 3.9
    if row.kind == "category":
        return 1.9 + 1.25 * _lines(row.text.lower(), width - 2)
    return 0.4 + _LINE * _lines(row.text, width - _BESIDE_NAME)


def _lines(text: str, width: float) -> int:
    lines, used = 0, width
    for word in text.split():
        needs = sum(_WIDTHS.get(sign, 0.67 if sign.isupper() else 0.535) for sign in word)
        if used + 0.25 + needs <= width:
            used += 0.25 + needs
        else:
            lines += ceil(needs / width)
            used = needs % width
    return max(lines, 1)
