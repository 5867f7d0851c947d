"""A case with its long lists as sheets, to be edited in a spreadsheet program."""

from pathlib import Path
from typing import Any, Literal

from casewright.diagnostics import KeyPath
from casewright.games.registry import game_for
from casewright.loading.assets import Assets
from casewright.loading.files import open_sheet
from casewright.loading.loaded import Loaded
from casewright.loading.shapes import Shape, shape_of
from casewright.loading.spreadsheet_rows import as_rows
from casewright.loading.writers import csv_bytes, xlsx_bytes, yaml_text
from casewright.source.document import Unreadable

SheetFormat = Literal["csv", "xlsx"]


def export_sheets(loaded: Loaded, to: SheetFormat) -> dict[str, bytes]:
    """A whole case, by POSIX paths from a new folder: its YAML first, its sheets and its art.

    Raises ValueError unless `loaded.sound`, since what could not be read would be lost.
    """
    if not loaded.sound or loaded.kind is None:
        raise ValueError("Only a case that was read in full can be exported.")
    export = _Export(loaded, to)
    case = export.value(loaded.data, shape_of(game_for(loaded.kind).model), ())
    return {loaded.file.name: yaml_text(case).encode()} | export.files


class _Export:
    def __init__(self, loaded: Loaded, to: SheetFormat) -> None:
        self._loaded = loaded
        self._to = to
        self._assets = Assets(loaded)
        self.files = dict(self._assets.files)

    def value(self, typed: Any, shape: Shape, path: KeyPath) -> Any:
        shape = shape.of(typed)
        if shape.in_project and isinstance(typed, str):
            return self._assets.new_path(typed)
        if shape.item:
            items = [self.value(each, shape.item, (*path, n)) for n, each in enumerate(typed)]
            if not shape.from_file:
                return items
            key = str(path[-1])
            return self._in_sheet(items, shape.item, key, shape.from_file.file_name or key)
        if shape.form != "entry" or not isinstance(typed, dict):
            return typed.strip() if shape.form in ("text", "word") else typed
        entry = {
            key: self.value(value, shape.fields[key], (*path, key))
            if key in shape.fields
            else value
            for key, value in typed.items()
            if value is not None
        }
        if shape.from_file and path in self._loaded.state.source_map.mounts:
            return self._add(f"{path[-1]}.yaml", yaml_text(entry).encode())
        return entry

    def _in_sheet(self, entries: list[Any], shape: Shape, key: str, stem: str) -> object:
        """A list stays in the YAML file if no sheet gives it back as it is."""
        rows = as_rows(entries, shape)
        content = csv_bytes(rows) if self._to == "csv" else xlsx_bytes(rows, key)
        name = f"{stem}.{self._to}"
        try:
            sheet = open_sheet(Path(name), content, key, shape)
        except Unreadable:
            return entries
        same = isinstance(sheet.data, list) and as_rows(sheet.data, shape) == rows
        return self._add(name, content) if same and not sheet.ambiguities else entries

    def _add(self, name: str, content: bytes) -> str:
        while name in self.files or name == self._loaded.file.name:
            name = f"the-{name}"
        self.files[name] = content
        return name
