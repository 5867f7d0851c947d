"""Our spans and splices as the protocol's ranges, which count from 0 and in the editor's units."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from lsprotocol import types
from pygls.workspace import PositionCodec

from casewright.diagnostics import Span, Splice
from casewright.source.csv_file import CsvGrid, cells_as_typed, read_csv
from casewright.source.decoding import decode
from casewright.source.document import Unreadable
from casewright.source.files import Files
from casewright.source.limits import LARGEST_TEXT_FILE

# A line and a character, from 0.
Point = tuple[int, int]


class Positions:
    """Converts for one state of the files."""

    def __init__(self, files: Files, codec: PositionCodec, uris: dict[Path, str]) -> None:
        self._files = files
        self._codec = codec
        self._uris = uris
        self._lines: dict[Path, list[str]] = {}
        self._grids: dict[Path, CsvGrid] = {}

    def uri(self, file: Path) -> str:
        """An open file keeps the editor's spelling, which may go through a link."""
        real = self._files.resolve(file)
        return self._uris.get(real) or real.as_uri()

    def lines(self, file: Path) -> list[str]:
        if file not in self._lines:
            self._lines[file] = [""]
            with suppress(OSError, Unreadable):
                text = decode(self._files.read(file, LARGEST_TEXT_FILE), file)
                self._lines[file] = text.split("\n")
        return self._lines[file]

    def line(self, file: Path, number: int) -> str:
        lines = self.lines(file)
        return lines[number] if number < len(lines) else ""

    def point(self, file: Path, position: types.Position) -> Point:
        units, line = 0, self.line(file, position.line)
        for index, character in enumerate(line):
            if units >= position.character:
                return position.line, index
            units += self._codec.client_num_units(character)
        return position.line, len(line)

    def between(self, file: Path, start: Point, end: Point) -> types.Range:
        ends = (
            types.Position(line, self._codec.client_num_units(self.line(file, line)[:column]))
            for line, column in (start, end)
        )
        return types.Range(*ends)

    def points(self, span: Span) -> tuple[Point, Point]:
        if span.sheet is None:
            return (span.line - 1, span.column - 1), (span.end_line - 1, span.end_column - 1)
        # A workbook is no text, so its start stands for all of it.
        return ((0, 0), (0, 0)) if span.sheet else self._cell(span)

    def range(self, span: Span) -> types.Range:
        return self.between(span.file, *self.points(span))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(span.file), self.range(span))

    def edit(self, splices: Iterable[Splice]) -> types.WorkspaceEdit:
        changes: dict[str, list[types.TextEdit]] = {}
        for each in splices:
            start, end = (each.line - 1, each.column - 1), (each.end_line - 1, each.end_column - 1)
            change = types.TextEdit(self.between(each.file, start, end), each.text)
            changes.setdefault(self.uri(each.file), []).append(change)
        return types.WorkspaceEdit(changes=changes)

    def _cell(self, span: Span) -> tuple[Point, Point]:
        """In a CSV file a span counts rows and cells, and a row may take several lines."""
        if span.file not in self._grids:
            self._grids[span.file] = read_csv(span.file, "\n".join(self.lines(span.file)), len)
        grid = self._grids[span.file]
        starts = [0, *grid.line_counts]
        if span.line >= len(starts):
            return (starts[-1], 0), (starts[-1], 0)
        first = starts[span.line - 1]
        row = "\n".join(self.lines(span.file)[first : starts[span.line]])
        cells = list(cells_as_typed(row, grid.separator))
        cell = cells[min(span.column, len(cells)) - 1]
        before, through = row[: cell.start()], row[: cell.end() - 1]
        return _after(before, first), _after(through, first)


def _after(text: str, first_line: int) -> Point:
    return first_line + text.count("\n"), len(text.rpartition("\n")[2])
