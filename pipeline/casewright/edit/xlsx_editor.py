"""Changing cells of a workbook in its XML, which leaves all else in it exactly as it is."""

import io
import re
import zipfile
from html import escape

from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries

from casewright.edit.refusal import EditRefused
from casewright.edit.sheet_editor import Cells, GridChange
from casewright.source.grid import Grid
from casewright.source.xlsx_file import Workbook

_ROW = re.compile(r'(<row\b[^>]*?\br="([0-9]+)"[^>]*(?<!/)>)(.*?)</row>', re.S)
_CELL = re.compile(r'<c\b(?=[^>]*?\br="([A-Z]+)[0-9]+")([^>]*?)(?:/>|>(.*?)</c>)', re.S)
_SHARED_TEXT = re.compile(r"<si\b[^>]*?(?:/>|>(.*?)</si>)", re.S)
_WHOLE = re.compile(r"0|[1-9][0-9]{0,8}")


def changed_workbook(grid: Grid, content: bytes, change: GridChange) -> bytes:
    """Raises EditRefused wherever something in the workbook would be lost or go stale."""
    if change.order is not None or change.removed_columns:
        raise _loss("rows and columns cannot be added, removed or moved")
    part = Workbook(grid.file, content).part_name(grid.name)
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w") as new:
        parts = {each: old.read(each) for each in old.infolist()}
        if any(
            re.search(rb"<(?:\w+:)?f[ >]", xml) for each, xml in parts.items() if _is_sheet(each)
        ):
            raise _loss("the results of its formulas would go stale")
        shared = b"".join(xml for each, xml in parts.items() if "sharedStrings" in each.filename)
        for each, xml in parts.items():
            if each.filename == part:
                xml = _Worksheet(xml.decode(), shared.decode(), grid, change).changed().encode()
            new.writestr(each, xml)
    return result.getvalue()


def _is_sheet(part: zipfile.ZipInfo) -> bool:
    return "worksheets/" in part.filename and part.filename.endswith(".xml")


def _loss(reason: str) -> EditRefused:
    return EditRefused(
        f"This workbook cannot be changed without loss: {reason}. "
        "Make the change in your spreadsheet program, or save the list as CSV."
    )


class _Worksheet:
    def __init__(self, xml: str, shared: str, grid: Grid, change: GridChange) -> None:
        self._xml, self._grid, self._change = xml, grid, change
        self._shared = _SHARED_TEXT.findall(shared)
        self._merged = [
            range_boundaries(each) for each in re.findall(r'mergeCell ref="(.*?)"', xml)
        ]

    def changed(self) -> str:
        is_table = "<tablePart " in self._xml
        if is_table and min(self._change.cells, default=0) == min(self._grid.rows):
            raise _loss("the headings belong to an Excel table")
        xml = _ROW.sub(self._row, self._xml)
        # Both the sheet's size and a row's `spans` are optional hints, which must not be wrong.
        return re.sub(r"<dimension [^>]*/>", "", xml) if self._change.width else xml

    def _row(self, row: re.Match[str]) -> str:
        number = int(row[2])
        texts: Cells = self._change.cells.get(number, {})
        if not texts:
            return row[0]
        if _CELL.sub("", row[3]).strip():
            raise _loss(f"row {number} holds more than cells")
        old = {column_index_from_string(each[1]): each for each in _CELL.finditer(row[3])}
        cells = {column: each[0] for column, each in old.items()}
        for column, text in texts.items():
            cells[column] = self._cell(number, column, text, old.get(column))
        opening = re.sub(r' spans="[^"]*"', "", row[1])
        return f"{opening}{''.join(cells[each] for each in sorted(cells))}</row>"

    def _cell(self, row: int, column: int, text: str, old: re.Match[str] | None) -> str:
        name = f"{get_column_letter(column)}{row}"
        attributes, inside = (old[2], old[3] or "") if old else (f' r="{name}"', "")
        if 't="s"' in attributes and (index := re.search(r"<v>([0-9]+)</v>", inside)):
            inside = self._shared[int(index[1])]
        if "<r>" in inside:
            raise _loss(f"cell {name} has words in a style of their own")
        for left, top, right, bottom in self._merged:
            if (left or 0) <= column <= (right or 0) and (top or 0) <= row <= (bottom or 0):
                raise _loss(f"cell {name} is merged with others")
        attributes = re.sub(r' t="[^"]*"', "", attributes)
        if not text:
            return f"<c{attributes}/>"
        if _WHOLE.fullmatch(text):
            return f"<c{attributes}><v>{text}</v></c>"
        inline = f'<is><t xml:space="preserve">{escape(text, quote=False)}</t></is>'
        return f'<c{attributes} t="inlineStr">{inline}</c>'
