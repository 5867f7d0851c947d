"""A mistake as its author sees it: in a file, at a line."""

from dataclasses import dataclass
from pathlib import Path

from casewright.diagnostics.rule import Severity


@dataclass(frozen=True)
class Span:
    """A stretch of a file, counted in characters from 1. `end_column` is just past its end.

    In a spreadsheet, `line` is the row, `column` the column and `sheet` the sheet's name
    (empty for CSV and TSV). `excerpt` is the text of the first line, or of the cell.
    """

    file: Path
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1
    excerpt: str = ""
    sheet: str | None = None


@dataclass(frozen=True)
class Label:
    span: Span
    message: str


@dataclass(frozen=True)
class Diagnostic:
    rule: str
    severity: Severity
    message: str
    span: Span
    hint: str | None = None
    related: tuple[Label, ...] = ()

    @property
    def file(self) -> Path:
        return self.span.file

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column
