"""Writing YAML, CSV and XLSX: the same bytes every time, and no text that becomes a formula."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML, events

from casewright.source.csv_file import FORMULA_START
from casewright.source.document import Blank

_WHOLE = re.compile(r"0|[1-9][0-9]{0,8}")
# Other programs would take these for numbers, times or nothing, if they stood bare.
_LOOKS_TYPED = re.compile(r"[-+.]?[0-9][0-9:._eE+-]*|~|null|Null|NULL|<<|")
_EPOCH = datetime.datetime(1980, 1, 1)
_WIDEST_COLUMN = 60


def yaml_text(data: object, in_brackets: bool = False) -> str:
    yaml, text = YAML(typ="rt"), io.StringIO()
    if not in_brackets:
        yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 2**30
    start = events.StreamStartEvent(), events.DocumentStartEvent()
    end = events.DocumentEndEvent(), events.StreamEndEvent()
    yaml.emit([*start, *_events(data, in_brackets), *end], text)
    return text.getvalue()


def yaml_line(data: object) -> str:
    return yaml_text(data, in_brackets=True).removesuffix("...\n").strip()


def _events(data: object, in_brackets: bool) -> Iterator[Any]:
    if isinstance(data, dict):
        yield events.MappingStartEvent(None, None, True, flow_style=in_brackets)
        for pair in data.items():
            yield from _events(pair[0], in_brackets=True)
            yield from _events(pair[1], in_brackets)
        yield events.MappingEndEvent()
    elif isinstance(data, list):
        in_brackets = in_brackets or all(isinstance(each, str) and len(each) < 30 for each in data)
        yield events.SequenceStartEvent(None, None, True, flow_style=in_brackets)
        for item in data:
            yield from _events(item, in_brackets)
        yield events.SequenceEndEvent()
    else:
        text = "~" if data is None else str(data)
        style = None if data is None or isinstance(data, Blank) else _style(text, in_brackets)
        yield events.ScalarEvent(None, None, (True, True, True), text, style=style)


def _style(text: str, in_brackets: bool) -> str | None:
    if _WHOLE.fullmatch(text):
        return None
    if "\n" in text:
        is_simple = text.replace("\n", "").isprintable() and not text[0].isspace()
        return "|" if is_simple and not in_brackets and not text.endswith("\n\n") else '"'
    needs_quotes = _LOOKS_TYPED.fullmatch(text) or (in_brackets and re.search("[?:]", text))
    return '"' if needs_quotes or not text.isprintable() else None


def csv_bytes(rows: list[list[str]]) -> bytes:
    """Starts with a byte-order mark, which Excel needs to read the file as UTF-8."""
    text = io.StringIO()
    guarded = ([f"'{cell}" if FORMULA_START.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text, lineterminator="\r\n").writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(rows: list[list[str]], name: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    book.properties.creator = "Casewright"
    book.properties.created = book.properties.modified = _EPOCH
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = name, "A2"
    wrapped, bold = (
        Alignment(vertical="top", wrap_text=True),
        Font(name="Calibri", size=11, bold=True),
    )
    for number, texts in enumerate(zip(*rows, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = min(max(map(len, texts)) + 3, _WIDEST_COLUMN)
        # As Text, a column keeps 9.10 and 2,3 as they are typed.
        column.number_format, column.alignment = "@", wrapped
        for row, text in enumerate(texts, 1):
            if text:
                is_whole = _WHOLE.fullmatch(text)
                cell = sheet.cell(row, number, int(text) if is_whole else _for_xml(text))
                cell.data_type = "n" if is_whole else "s"
                # Excel shows a long cell in the Text format as #######.
                cell.number_format = "@" if len(text) < 256 else "General"
                cell.alignment = wrapped
                cell.quotePrefix = bool(FORMULA_START.match(text))
        sheet.cell(1, number).font = bold
    packed = io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(packed, "w")).save()
    return _without_dates(packed)


def _for_xml(text: str) -> str:
    return re.sub("[\0-\x08\x0b-\x1f]", " ", text)


def _without_dates(packed: io.BytesIO) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(packed) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            target.writestr(member, source.read(name), zipfile.ZIP_DEFLATED)
    return result.getvalue()
