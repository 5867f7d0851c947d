"""Excel workbooks, with each cell as near as possible to what was typed into it."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from casewright.diagnostics import Span
from casewright.diagnostics.lints import LIMIT, SYNTAX
from casewright.source.document import Unreadable, diagnose
from casewright.source.grid import LAST_ROW, ROWS_ABOVE_HEADER, Flaw, Grid, error_value
from casewright.source.limits import LARGEST_UNPACKED_WORKBOOK, MEGABYTE, MOST_VALUES

_MOST_CELLS = 10 * MOST_VALUES
_AS_TEXT = "Format the column as Text, then type the value again."
_CURRENCY = re.compile(r"[€£₽]|\$(?!-)")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')


class Workbook:
    """Its methods raise Unreadable."""

    def __init__(self, file: Path, content: bytes) -> None:
        self._file = file
        self._content = content
        with self._guarded():
            self._archive = zipfile.ZipFile(io.BytesIO(content))
            if sum(part.file_size for part in self._archive.infolist()) > LARGEST_UNPACKED_WORKBOOK:
                size = f"{LARGEST_UNPACKED_WORKBOOK // MEGABYTE} MB"
                message = f"Unpacked, this workbook is larger than {size}."
                hint = "Copy the list into a workbook of its own, or save it as CSV."
                raise Unreadable(diagnose(LIMIT, Span(file, sheet=""), message, hint))
            self._book = self._open(results=False)
            self.names = [sheet.title for sheet in self._book.worksheets]

    def best_header(self, name: str, header_score: Callable[[list[str]], int]) -> int:
        with self._guarded():
            rows = self._book[name].iter_rows(
                max_row=ROWS_ABOVE_HEADER, max_col=100, values_only=True
            )
            return max((header_score([str(cell or "") for cell in row]) for row in rows), default=0)

    def grid(self, name: str) -> Grid:
        with self._guarded():
            grid, formulas = self._read(self._book[name], set())
            if formulas:
                grid, _ = self._read(self._open(results=True)[name], formulas)
            # openpyxl tells of merged cells only when it holds a whole workbook in memory.
            _fill_merged(grid, self._archive.read(self.part_name(name)))
        return grid

    def part_name(self, name: str) -> str:
        """Returns the name of a sheet's XML in the workbook's archive."""
        return str(self._book[name]._worksheet_path)

    def _open(self, results: bool) -> Any:
        content = io.BytesIO(self._content)
        return load_workbook(content, read_only=True, data_only=results, keep_links=False)

    def _read(self, sheet: Any, known: set[tuple[int, int]]) -> tuple[Grid, set[tuple[int, int]]]:
        """The cells, and where formulas stand. `known` holds those of an earlier reading."""
        grid, formulas, cells = Grid(self._file, sheet.title), set(), 0
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells += len(row)
            if number > LAST_ROW or cells > _MOST_CELLS:
                raise grid.too_large(number, f"{_MOST_CELLS:,} cells or {LAST_ROW:,} rows")
            texts = []
            for column, cell in enumerate(row, 1):
                text, flaw = ("", None) if cell.value is None else _as_typed(cell)
                if cell.data_type == "f":
                    formulas.add((number, column))
                elif cell.value is None and cell.data_type != "str" and (number, column) in known:
                    text = "="
                    flaw = Flaw(
                        "This cell holds a formula, but not its result.",
                        "Open the workbook in a spreadsheet program and save it again.",
                    )
                if flaw:
                    grid.flaws[number, column] = flaw
                texts.append(text)
            grid.add(number, texts)
        return grid, formulas

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except Unreadable:
            raise
        # A damaged workbook makes openpyxl raise errors of nearly any type.
        except Exception as error:
            message = "This is no Excel workbook, or it is damaged."
            if self._content.startswith(b"\xd0\xcf\x11\xe0"):
                message = "This workbook has a password, or is in Excel's old .xls format."
            hint = "Save it again as an Excel Workbook (.xlsx) without a password, or as CSV."
            raise Unreadable(diagnose(SYNTAX, Span(self._file, sheet=""), message, hint)) from error


def _as_typed(cell: Any) -> tuple[str, Flaw | None]:
    value = cell.value
    if isinstance(value, str):
        if cell.data_type == "e":
            return value, error_value(value)
        return value.replace("_x000D_", "").replace("_x000B_", "\n").replace("\r\n", "\n"), None
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, int | float):
        text = _number(value, cell.number_format or "")
        if _CURRENCY.search(cell.number_format or ""):
            return text, Flaw(f"The spreadsheet keeps only {text} of this amount.", _AS_TEXT)
        return text, None
    if isinstance(value, datetime.timedelta):
        return _clock(value.total_seconds(), cell.number_format), None
    if isinstance(value, datetime.time | datetime.datetime):
        seconds = 3600 * value.hour + 60 * value.minute + value.second + value.microsecond / 1e6
        shows_day = re.search("[dy]", re.sub(r"\[.*?\]", "", cell.number_format.lower()))
        if isinstance(value, datetime.time) or not shows_day:
            return _clock(seconds, cell.number_format), None
        if seconds:
            return f"{value:%Y-%m-%d} {_clock(seconds, 'hh')}", None
    if isinstance(value, datetime.date):
        text = value.isoformat()[:10]
        return text, Flaw(f"The spreadsheet turned this cell into the date {text}.", _AS_TEXT)
    return str(value), None


def _number(value: float, number_format: str) -> str:
    if "%" in number_format:
        return f"{value * 100:.12g}%"
    if (digits := re.fullmatch(r"(0+)(?:\.(0+))?", number_format)) and (
        round(value, places := len(digits[2] or "")) == value and places < 3
    ):
        return f"{value:0{len(number_format)}.{places}f}"
    return f"{value:.15g}"


def _clock(seconds: float, number_format: str) -> str:
    minutes, rest = divmod(round(seconds), 60)
    hours = f"{minutes // 60:02}" if "hh" in number_format.lower() else str(minutes // 60)
    return f"{hours}:{minutes % 60:02}" + (f":{rest:02}" if rest else "")


def _fill_merged(grid: Grid, sheet_xml: bytes) -> None:
    """A cell that is merged over several rows belongs to each of them."""
    visited = 0
    for letters, first, last in _MERGED.findall(sheet_xml):
        column = column_index_from_string(letters.decode())
        text = grid.text((int(first), column))
        below = range(int(first) + 1, int(last) + 1) if text else range(0)
        visited += len(below)
        if visited > MOST_VALUES:
            raise grid.too_large(int(first), f"{MOST_VALUES:,} merged cells")
        for row in filter(None, map(grid.rows.get, below)):
            row += [""] * (column - len(row))
            row[column - 1] = text
