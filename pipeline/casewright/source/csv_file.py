"""CSV and TSV, with whichever separator gives the best header."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from casewright.source.grid import LAST_ROW, ROWS_ABOVE_HEADER, Flaw, Grid, error_value
from casewright.source.limits import LARGEST_TEXT_FILE

_ERROR_VALUE = re.compile(r"#(?:[A-ZА-Я]{3,8}[?!]|(?:DIV|ДЕЛ)/0!|N/A|NV|Н/Д)\Z")
# Spreadsheets take such a cell for a formula or its error, unless a ' comes first.
FORMULA_START = re.compile(rf"'*(?:[=+@\t\r-]|{_ERROR_VALUE.pattern})")

_MOST_WASTED_LINES = 2 * LAST_ROW
_SEPARATORS = ",;\t|"
_OPEN_QUOTE = Flaw(
    "A quotation mark in this row is not closed as CSV wants it.",
    'Put the whole cell in quotes and double those inside it: "He said ""no"", and left."',
    spoils_row=True,
)


@dataclass
class CsvGrid(Grid):
    separator: str = ","
    text_read: str = ""
    # For each row, also an empty one, the number of lines up to its end.
    line_counts: list[int] = field(default_factory=list)


def read_csv(file: Path, text: str, header_score: Callable[[list[str]], int]) -> CsvGrid:
    """Raises Unreadable."""
    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_TEXT_FILE))
    grid = CsvGrid(file, text_read=text)
    if text.count("\n") > LAST_ROW:
        raise grid.too_large(1, f"{LAST_ROW:,} lines")
    lines = text.split("\n")
    if named := re.fullmatch(r'"?sep=(.)"?', lines[0]):
        lines[0] = ""
    usual = "\t" if file.suffix.lower() == ".tsv" else ","

    def score(separator: str) -> int:
        rows = islice(_rows(lines[: 10 * ROWS_ABOVE_HEADER], separator), ROWS_ABOVE_HEADER)
        return max((header_score(cells) for cells, _, _ in rows), default=0)

    grid.separator = (
        named[1] if named and named[1] in _SEPARATORS else max(usual + _SEPARATORS, key=score)
    )
    for number, (cells, flawed, line_count) in enumerate(_rows(lines, grid.separator), 1):
        grid.line_counts.append(line_count)
        grid.add(number, [_unguarded(cell) if "'" in cell else cell for cell in cells])
        for column, cell in enumerate(cells if number in grid.rows else (), 1):
            if cell[:1] == "#" and _ERROR_VALUE.match(cell):
                grid.flaws[number, column] = error_value(cell)
        if flawed is not None:
            grid.flaws[number, flawed + 1] = _OPEN_QUOTE
    return grid


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA_START.match(cell) else cell


def _rows(lines: list[str], separator: str) -> Iterator[tuple[list[str], int | None, int]]:
    """Yields each row, the index of a cell whose quotes are broken, and the lines read so far."""
    position = wasted = 0
    while position < len(lines):
        start = position
        # Each open quote is followed in vain to the end of the file, so that must stop somewhere.
        end = len(lines) if wasted < _MOST_WASTED_LINES else start + 1
        rest = (lines[index] + "\n" for index in range(start, end))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            for cells in reader:
                position = start + reader.line_num
                yield cells, None, position
        except csv.Error:
            wasted += start + reader.line_num - position
            yield *_typed_by_hand(lines[position], separator), position + 1
            position += 1


def cells_as_typed(row: str, separator: str) -> Iterator[re.Match[str]]:
    """Matches each cell with its separator. Group 1 is a quoted cell's inside, 2 a bare cell."""
    other = f"[^{re.escape(separator)}]"
    cell = rf' *"((?:[^"]|"")*+)" *(?!{other})|({other}*)'
    return re.finditer(f"(?:{cell}){re.escape(separator)}", row + separator)


def _typed_by_hand(line: str, separator: str) -> tuple[list[str], int | None]:
    """A row in which quotes are also a part of the text, as in: "Run!" he said."""
    cells, flawed = [], None
    for index, match in enumerate(cells_as_typed(line, separator)):
        cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        typed = (match[2] or "").strip()
        if flawed is None and typed[:1] == '"' and (typed.count('"') % 2 or typed[-1] == '"'):
            flawed = index
    return cells, flawed
