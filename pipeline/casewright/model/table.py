"""A table, which authors write as lines of cells with | between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from casewright.model.invalid import Invalid
from casewright.model.prose import ParsedProse, joined
from casewright.model.scalars import LinkedProse

# The bar of an escape or of a link parts no cells.
_BREAKS = re.compile(r"\\[\\|\[]|\[\[[^\[\]]*\]\]|(?P<bar>\|)|(?P<end>\n|\Z)")
_RULE = re.compile(r"[\s|:+]*[-=–—]{3}[-=–—\s|:+]*")
# A number, a time or a price, with at most a short unit beside it.
_FIGURE = re.compile(r"[^\w]*[0-9][\W0-9]*\w{0,3}\.?|\W*")
MOST_COLUMNS = 12


@dataclass(frozen=True)
class Row:
    # A single cell runs across the whole table.
    cells: tuple[ParsedProse, ...]
    # Whether a rule stands above it.
    ruled: bool


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @property
    def has_head(self) -> bool:
        """Whether the first row names the columns, which a rule below it says."""
        return len(self.rows) > 1 and self.rows[1].ruled

    @property
    def figures(self) -> tuple[bool, ...]:
        """Tells for each column whether it holds figures, which are set flush right."""
        body = [row.cells for row in self.rows[self.has_head :] if len(row.cells) > 1]
        columns = (
            [cells[at].plain for cells in body if at < len(cells)] for at in range(self.width)
        )
        return tuple(
            at > 0 and any(texts) and all(map(_FIGURE.fullmatch, texts))
            for at, texts in enumerate(columns)
        )

    @property
    def as_prose(self) -> ParsedProse:
        return joined((joined(row.cells, " | ", keep_empty=True) for row in self.rows), "\n")


def read_table(text: ParsedProse) -> Table:
    lines = [spans for spans in _lines(text) if text[spans[0][0] : spans[-1][1]].strip()]
    # Markdown puts a bar before and after each row.
    is_fenced = all(
        len(spans) > 2
        and not text[slice(*spans[0])].strip()
        and not text[slice(*spans[-1])].strip()
        for spans in lines
        if len(spans) > 1
    )
    rows, ruled = [], False
    for spans in lines:
        if _RULE.fullmatch(text, spans[0][0], spans[-1][1]):
            ruled = True
        else:
            inner = spans[1:-1] if is_fenced and len(spans) > 1 else spans
            rows.append(Row(tuple(text.excerpt(*span) for span in inner), ruled))
            ruled = False
    return Table(tuple(rows))


def _lines(text: str) -> Iterator[list[tuple[int, int]]]:
    """Yields the offsets of each line's cells."""
    spans, start = [], 0
    for found in _BREAKS.finditer(text):
        if found.lastgroup:
            spans.append((start, found.start()))
            start = found.end()
        if found.lastgroup == "end":
            yield spans
            spans = []


def _check(typed: str) -> str:
    table = read_table(ParsedProse(typed))
    if table.width < 2:
        raise Invalid(
            "This table has no columns.", "Put | between the cells of a row: Milwaukee | 9:30"
        )
    if table.width > MOST_COLUMNS:
        raise Invalid(
            f"This table has {table.width} columns, and at most {MOST_COLUMNS} can be printed.",
            "Write `table: |`, and below it each row on a line of its own.",
        )
    return typed


TableText = Annotated[LinkedProse, AfterValidator(_check)]
