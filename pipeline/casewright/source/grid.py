"""The cells of a spreadsheet, as text."""

from dataclasses import dataclass, field
from pathlib import Path

from casewright.diagnostics import Span
from casewright.diagnostics.lints import LIMIT
from casewright.source.document import Unreadable, diagnose
from casewright.source.limits import MOST_COLUMNS, MOST_ENTRIES, MOST_VALUES

# A row and a column, both from 1.
Cell = tuple[int, int]

# A sheet may have titles above its header.
ROWS_ABOVE_HEADER = 200
LAST_ROW = 1_048_576


@dataclass(frozen=True)
class Flaw:
    """The reason why a cell does not hold what its author typed."""

    message: str
    hint: str
    spoils_row: bool = False


def error_value(text: str) -> Flaw:
    hint = "If it is text that starts with =, + or -, type it again after an apostrophe."
    return Flaw(f"This cell holds the spreadsheet error {text}", hint)


@dataclass
class Grid:
    file: Path
    # The sheet's name in a workbook; empty for CSV and TSV.
    name: str = ""
    # Only the rows that hold something, by their number.
    rows: dict[int, list[str]] = field(default_factory=dict)
    flaws: dict[Cell, Flaw] = field(default_factory=dict)
    _values: int = 0

    def add(self, number: int, cells: list[str]) -> None:
        """Raises Unreadable past a limit."""
        if not "".join(cells).strip():
            return
        self._values += len(cells) - cells.count("")
        if len(self.rows) > MOST_ENTRIES:
            raise self.too_large(number, f"{MOST_ENTRIES:,} rows")
        if any(cells[MOST_COLUMNS:]):
            raise self.too_large(number, f"{MOST_COLUMNS:,} columns")
        if self._values > MOST_VALUES:
            raise self.too_large(number, f"{MOST_VALUES:,} values")
        self.rows[number] = cells[:MOST_COLUMNS]

    def too_large(self, row: int, limit: str) -> Unreadable:
        message = f"This sheet has more than {limit}."
        hint = "Delete the rows and columns that the case does not need."
        return Unreadable(diagnose(LIMIT, self.span((row, 1)), message, hint))

    def text(self, cell: Cell) -> str:
        row = self.rows.get(cell[0], [])
        return row[cell[1] - 1] if cell[1] <= len(row) else ""

    def span(self, cell: Cell) -> Span:
        row, column = cell
        return Span(self.file, row, column, row, column + 1, self.text(cell), self.name)
