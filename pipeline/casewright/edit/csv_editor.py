"""The patches that change the cells, rows and columns of a CSV or TSV file."""

from casewright.edit.patches import Patch, ended, finished, line_starts, patched
from casewright.edit.sheet_editor import Cells, GridChange
from casewright.source.csv_file import FORMULA_START, CsvGrid, cells_as_typed


class CsvEditor:
    def __init__(self, grid: CsvGrid, header: int, rows: list[int]) -> None:
        """`rows` are the numbers of the rows that hold entries."""
        self._grid, self._header, self._rows = grid, header, rows
        self._text = ended(grid.text_read)
        self._starts = line_starts(self._text)
        self._width = len(grid.rows[header])
        headings = cells_as_typed(self._text[slice(*self._extent(header))], grid.separator)
        self._quotes_all = all(each[1] is not None for each in headings)

    def patches(self, change: GridChange) -> list[Patch]:
        touched = change.cells.keys()
        if change.width or change.removed_columns:
            touched = (change.cells | {row: {} for row in (self._header, *self._rows)}).keys()
        inner = {row: self._in_row(row, change) for row in touched}
        found: list[Patch] = []
        if change.order is not None:
            staying = {row for row in change.order if isinstance(row, int)} - change.moved
            last = self._header
            for item in change.order:
                if isinstance(item, int) and item in staying:
                    last = item
                    continue
                if isinstance(item, int):
                    line = patched(self._text, inner.get(item, ()), *self._extent(item))
                else:
                    line = self._new_row(item, change)
                end = self._extent(last)[1] + 1
                found.append(Patch(end, end, line + "\n"))
            for row in set(self._rows) - staying:
                start, end = self._extent(row)
                found.append(Patch(start, end + 1, ""))
                inner.pop(row, None)
        found += [patch for patches in inner.values() for patch in patches]
        return finished(self._grid.text_read, found)

    def _extent(self, row: int) -> tuple[int, int]:
        counts = self._grid.line_counts
        return self._starts[counts[row - 2] if row > 1 else 0], self._starts[counts[row - 1]] - 1

    def _in_row(self, row: int, change: GridChange) -> list[Patch]:
        start, end = self._extent(row)
        separator, cells = self._grid.separator, change.cells.get(row, {})
        found, number, kept = [], 0, False
        for number, cell in enumerate(cells_as_typed(self._text[start:end], separator), 1):
            first, last = start + cell.start(), start + cell.end() - 1
            if number in change.removed_columns:
                # A cell goes with the separator before it, unless it has become the first.
                first, last = (first - 1, last) if kept else (first, min(last + 1, end))
                found.append(Patch(first, last, ""))
                continue
            kept = True
            if number in cells:
                indent = len(cell[0]) - len(cell[0].lstrip(" ")) if cells[number] else 0
                text = self._typed(cells[number], was_quoted=cell[1] is not None)
                found.append(Patch(first + indent, last, text))
        further = range(number + 1, max([change.width, *cells]) + 1)
        added = "".join(separator + self._typed(cells.get(each, "")) for each in further)
        return [*found, Patch(end, end, added)] if added else found

    def _new_row(self, cells: Cells, change: GridChange) -> str:
        numbers = range(1, max(self._width, change.width) + 1)
        return self._grid.separator.join(
            self._typed(cells.get(each, ""))
            for each in numbers
            if each not in change.removed_columns
        )

    def _typed(self, text: str, was_quoted: bool = False) -> str:
        if FORMULA_START.match(text) and not text.removeprefix("-").isdecimal():
            text = f"'{text}"
        needs_quotes = any(sign in text for sign in (self._grid.separator, '"', "\n"))
        if needs_quotes or was_quoted or self._quotes_all:
            return '"' + text.replace('"', '""') + '"'
        return text
