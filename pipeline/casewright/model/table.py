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
# Below a heading, Markdown takes fewer dashes, as in |:-|-:|.
_MARKDOWN_RULE = re.compile(r" *(?=.*(?:--|:|^ *\|))\|?(?: *:?-+:? *\|)+(?: *:?-+:?)? *")
# A number, a time or a price, with at most a short unit beside it.
_FIGURE = re.compile(r"[^\w]*[0-9][\W0-9]*\w{0,3}\.?|\W*")
MOST_COLUMNS = 12
TABLE_FORM = "Write `table: |`, and each row on a line below it, with no dash: Milwaukee | 9:30"


class TableRows:
    """Marks a text whose lines are the rows of a table."""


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
    def is_blank(start: int, end: int) -> bool:
        return not text[start:end].strip()

    def is_rule(index: int, spans: list[tuple[int, int]]) -> bool:
        line = text[spans[0][0] : spans[-1][1]]
        return bool(_RULE.fullmatch(line) or (index == 1 and _MARKDOWN_RULE.fullmatch(line)))

    lines = [spans for spans in _lines(text) if not is_blank(spans[0][0], spans[-1][1])]
    rules = {index for index, spans in enumerate(lines) if is_rule(index, spans)}
    # Markdown puts a bar before each row, and most often one after it.
    is_fenced = all(
        is_blank(*spans[0]) for n, spans in enumerate(lines) if len(spans) > 1 and n not in rules
    )
    rows = []
    for index, spans in enumerate(lines):
        if index not in rules:
            if is_fenced and len(spans) > 1:
                spans = spans[1:-1] if len(spans) > 2 and is_blank(*spans[-1]) else spans[1:]
            rows.append(Row(tuple(text.excerpt(*span) for span in spans), index - 1 in rules))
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
            TABLE_FORM,
        )
    return typed


TableText = Annotated[LinkedProse, AfterValidator(_check), TableRows()]
