"""A mistake as its author sees it: in a file, at a line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from casewright.diagnostics.edits import Edit, KeyPath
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
class Splice:
    """New text for a stretch of a file's text. Its line ends are \\n, whatever the file's are.

    Lines and columns count characters from 1, also in a CSV file. The end is just past the stretch.
    """

    file: Path
    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True)
class Fix:
    """One way to mend a mistake."""

    title: str
    edits: tuple[Edit, ...] = field(hash=False)
    # Whether it cannot change the game or the author's meaning, so that `check --fix` applies it.
    safe: bool = False
    # The edits as changes of text. A check leaves this empty, and a workbook has none.
    splices: tuple[Splice, ...] = ()


@dataclass(frozen=True)
class Playthrough:
    """A route that shows a mistake."""

    # The steps as the JSON of `solve` gives them.
    route: tuple[Mapping[str, int | str], ...]
    # The level that it is played at, in a game that has levels.
    level: str | None = None

    @property
    def fragment(self) -> str:
        """What follows play.html in a link that plays the route."""
        steps = ("-".join(quote(str(value)) for value in step.values()) for step in self.route)
        return f"#route={','.join(steps)}" + (f"&level={self.level}" if self.level else "")

    def as_data(self) -> dict[str, object]:
        level = {"level": self.level} if self.level else {}
        return {"route": list(self.route), **level, "play": self.fragment}


@dataclass(frozen=True)
class Diagnostic:
    rule: str
    severity: Severity
    message: str
    span: Span
    hint: str | None = None
    related: tuple[Label, ...] = ()
    # Cases that share a file reach it by different paths of keys, yet its mistake is the same.
    fixes: tuple[Fix, ...] = field(default=(), compare=False)
    playthrough: Playthrough | None = field(default=None, compare=False)
    # Its path of keys in the case that found it, by which a form shows it at its field.
    path: KeyPath | None = field(default=None, compare=False, repr=False)

    @property
    def file(self) -> Path:
        return self.span.file

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column
