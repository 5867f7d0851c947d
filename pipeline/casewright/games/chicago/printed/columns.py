"""Deals a long list out to columns and pages.

The PDF engine's own columns take quadratic time. Heights here are estimates, in ems of the type
in directory.css; a page on which they fall short is set smaller.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from casewright.diagnostics import KeyPath
from casewright.games.chicago.printed.measuring import count_lines

_LINE = 1.2
# Entries that stay together at either end of a group, so that short groups are never split.
_FEWEST_TOGETHER = {"letter": 2, "category": 4}
# What an entry's indent and address take of the column's width.
_BESIDE_NAME = 3.9


@dataclass(frozen=True, slots=True)
class Row:
    kind: Literal["letter", "category", "entry"]
    text: str
    path: KeyPath
    # What the head of the page calls it.
    guide_word: str
    address: str = ""
    # A category's heading that is repeated at the top of a column.
    continued: bool = False

    @property
    def surplus(self) -> int:
        """The extra ems that its address takes where the district has several letters."""
        return max(0, len(self.address.rstrip("0123456789")) - 1)


Column = list[Row]


class _Run(NamedTuple):
    """Rows that stay in one column."""

    rows: Sequence[Row]
    height: float
    # The heading that they need if they open a column.
    under: Row | None


def paginate(
    rows: Sequence[Row], columns: int, width: float, first_height: float, height: float
) -> Iterator[list[Column]]:
    """Each page's columns. Those of the last page are about equally long."""
    runs = list(_runs(rows, width, min(first_height, height)))

    def fill(start: int, room: float) -> tuple[list[Column], int]:
        page = []
        for _ in range(columns):
            column: Column = []
            used = 0.0
            while start < len(runs):
                run = runs[start]
                if not column and run.under:
                    used = _height(run.under, width)
                used += run.height
                if used > room and column:
                    break
                column += [run.under, *run.rows] if not column and run.under else run.rows
                start += 1
            page.append(column)
        return page, start

    start, room = 0, first_height
    while start < len(runs):
        page, end = fill(start, room)
        if end >= len(runs):
            level = sum(run.height for run in runs[start:]) / columns
            while level < room and fill(start, level)[1] < len(runs):
                level += 1
            page, _ = fill(start, min(level, room))
        yield page
        start, room = end, height


def _runs(rows: Sequence[Row], width: float, room: float) -> Iterator[_Run]:
    starts = [index for index, row in enumerate(rows) if row.kind != "entry"]
    for start, end in pairwise([*starts, len(rows)]):
        heading = rows[start]
        again = replace(heading, continued=True) if heading.kind == "category" else None
        heights = [_height(row, width) for row in rows[start:end]]
        together = _FEWEST_TOGETHER[heading.kind]
        if sum(heights[: 2 * together]) > room / 2:
            # Very long names would not fit a column together.
            together = 1
        cuts = range(1 + together, end - start - together + 1)
        for first, last in pairwise([0, *cuts, end - start]):
            share = rows[start + first : start + last]
            yield _Run(share, sum(heights[first:last]), again if first else None)


def _height(row: Row, width: float) -> float:
    if row.kind == "letter":
        return 3.9
    if row.kind == "category":
        return 1.9 + 1.25 * (count_lines(row.text.lower(), width - 2) + row.continued)
    return 0.4 + _LINE * count_lines(row.text, width - _BESIDE_NAME - row.surplus)
