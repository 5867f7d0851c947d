"""The edits to one file: from key paths to splices and bytes, verified by reading them back."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from casewright.diagnostics import KeyPath, Splice
from casewright.diagnostics.edits import EVERY, Edit, Remove, RenameKey
from casewright.edit.changes import Change, as_list, same
from casewright.edit.csv_editor import CsvEditor
from casewright.edit.patches import as_splices, spliced_bytes
from casewright.edit.plans import FileChange
from casewright.edit.refusal import EditRefused
from casewright.edit.sheet_editor import GridChange, SheetEditor, loosely
from casewright.edit.yaml_editor import YamlEditor
from casewright.loading.files import open_sheet, open_yaml
from casewright.loading.spreadsheet import Sheet
from casewright.source.csv_file import CsvGrid
from casewright.source.document import Document, Unreadable
from casewright.source.files import Overlay
from casewright.source.project import FileRefused, Project
from casewright.source.yaml_document import YamlDocument

_BY_HAND = "It would not read back as meant, so make this change by hand."


class YamlEdits:
    def __init__(self, file: Path, document: YamlDocument) -> None:
        self._file, self._document = file, document
        self._change = Change()

    def add(self, edit: Edit, path: KeyPath) -> None:
        _add(self._change, self._document.data, edit, path)

    def splices(self) -> tuple[Splice, ...]:
        return self._splices(YamlEditor(self._document))

    def _splices(self, editor: YamlEditor) -> tuple[Splice, ...]:
        return as_splices(self._file, self._document.text.typed, editor.patches(self._change))

    def _read_back(self, content: bytes) -> YamlDocument:
        """Reads as loading does, which sees past a wrongly indented line in a case."""
        project = Project(self._file.resolve().parent, Overlay({self._file: content}))
        try:
            return open_yaml(project, self._file)
        except FileRefused as refused:
            raise EditRefused(f"It could not be read afterwards. {refused.message}") from None

    def verified(self, content: bytes) -> FileChange:
        wanted = self._change.applied(self._document.data)
        reason = _BY_HAND
        for blocks in (True, False):
            editor = YamlEditor(self._document, blocks)
            splices = self._splices(editor)
            new = spliced_bytes(self._file, content, splices)
            try:
                read = self._read_back(new) if splices else self._document
            except Unreadable as unreadable:
                fault = unreadable.diagnostics[0]
                reason = f"It could not be read afterwards. {fault.message} {fault.hint}"
                continue
            if same(read.data, wanted) and _faults(read) <= _faults(self._document):
                return FileChange(self._file, content, new, splices)
            if editor.anchors:
                anchor = editor.anchors[-1]
                reason = (
                    f"Line {anchor.start[0] + 1} is repeated elsewhere as `*{anchor.anchor}`, "
                    "which would change too. Write it out there first."
                )
        raise EditRefused(reason)


class SheetEdits:
    def __init__(self, file: Path, sheet: Sheet) -> None:
        self._file, self._sheet = file, sheet
        self._change = Change()
        self._headings: dict[str, str | None] = {}

    def add(self, edit: Edit, path: KeyPath) -> None:
        if len(path) == 2 and path[0] == EVERY and isinstance(edit, Remove | RenameKey):
            self._headings[str(path[1])] = edit.name if isinstance(edit, RenameKey) else None
        else:
            _add(self._change, self._sheet.data, edit, path)

    def _grid_change(self) -> GridChange:
        return SheetEditor(self._sheet).grid_change(self._change, self._headings)

    def splices(self) -> tuple[Splice, ...]:
        sheet, grid = self._sheet, self._sheet.grid
        if not isinstance(grid, CsvGrid):
            return ()
        patches = CsvEditor(grid, sheet.header, sheet.row_numbers).patches(self._grid_change())
        return as_splices(self._file, grid.text_read, patches)

    def verified(self, content: bytes) -> FileChange:
        sheet, splices = self._sheet, self.splices()
        if isinstance(sheet.grid, CsvGrid):
            new = spliced_bytes(self._file, content, splices)
        else:
            from casewright.edit.xlsx_editor import changed_workbook

            change = self._grid_change()
            is_idle = change == GridChange({row: {} for row in change.cells})
            new = content if is_idle else changed_workbook(sheet.grid, content, change)
        try:
            read = open_sheet(self._file, new, sheet.grid.name.casefold(), sheet.entry)
        except Unreadable as unreadable:
            message = unreadable.diagnostics[0].message
            raise EditRefused(f"It could not be read afterwards. {message}") from None
        assert isinstance(read, Sheet)
        if not self._is_as_wanted(read):
            raise EditRefused(_BY_HAND)
        if isinstance(sheet.grid, CsvGrid):
            return FileChange(self._file, content, new, splices)
        return FileChange(self._file, content, new, (), (_as_text(sheet), _as_text(read)))

    def _is_as_wanted(self, read: Sheet) -> bool:
        wanted = self._change.applied(self._sheet.data)
        if not self._headings:
            is_same = read.data == wanted or same(loosely(read.data), loosely(wanted))
            return is_same and _faults(read) <= _faults(self._sheet)
        # A column that comes or goes by its heading is left out of the comparison.
        before, after = (
            {it.path[0] for it in each.columns.values()} for each in (self._sheet, read)
        )
        kept = (before & after) - self._headings.keys()
        one, other = (
            [{key: value for key, value in entry.items() if key in kept} for entry in data]
            for data in (wanted, read.data)
        )
        return same(loosely(one), loosely(other))


def edits_for(file: Path, document: Document) -> YamlEdits | SheetEdits:
    if isinstance(document, Sheet):
        return SheetEdits(file, document)
    assert isinstance(document, YamlDocument)
    return YamlEdits(file, document)


def _add(change: Change, data: Any, edit: Edit, path: KeyPath) -> None:
    for each in _expanded(data, path, needed=isinstance(edit, RenameKey) and EVERY in path):
        change.add(edit, each)


def _expanded(data: Any, path: KeyPath, needed: bool) -> Iterator[KeyPath]:
    """Yields a path for each index that EVERY stands for. If `needed`, its last key must exist."""
    if not path or not (needed or EVERY in path):
        yield path
    elif path[0] == EVERY or isinstance(path[0], int):
        for index, item in enumerate(as_list(data)):
            if path[0] in (EVERY, index):
                yield from ((index, *rest) for rest in _expanded(item, path[1:], needed))
    elif isinstance(data, dict) and path[0] in data:
        yield from ((path[0], *rest) for rest in _expanded(data[path[0]], path[1:], needed))


def _faults(document: Document) -> int:
    return sum(each.wrong == "always" for each in document.ambiguities)


def _as_text(sheet: Sheet) -> str:
    rows = sheet.grid.rows
    lines = (" | ".join(rows.get(row, ())).rstrip(" |") for row in range(1, max(rows) + 1))
    return "".join(line.replace("\n", " ") + "\n" for line in lines)
