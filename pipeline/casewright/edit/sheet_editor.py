"""A tree of changes to a sheet's entries, as changes to its cells, rows and columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from casewright.diagnostics import KeyPath
from casewright.edit.changes import Change, New, as_list, refined, same
from casewright.edit.refusal import EditRefused
from casewright.loading.cells import read_cell
from casewright.loading.columns import Column, column_for
from casewright.loading.shapes import ANYTHING, is_private
from casewright.loading.spreadsheet import Sheet
from casewright.loading.spreadsheet_rows import cell_text
from casewright.model.invalid import Invalid

# The texts of some of a row's cells, by column number.
Cells = dict[int, str]


@dataclass
class GridChange:
    # By row number.
    cells: dict[int, Cells] = field(default_factory=dict)
    # The rows of the entries, each an old row's number or a new row. None if they stay as they are.
    order: list[int | Cells] | None = None
    moved: set[int] = field(default_factory=set)
    removed_columns: set[int] = field(default_factory=set)
    # The number of columns, if some were added.
    width: int = 0


class SheetEditor:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._columns = dict(sheet.columns)
        self._numbers = {column.path: number for number, column in sheet.columns.items()}
        self._change = GridChange()

    def grid_change(self, change: Change, headings: dict[str, str | None]) -> GridChange:
        """`headings` holds the columns to rename, and with None, those to remove."""
        sheet, result = self._sheet, self._change
        change = refined(sheet.data, change)
        if change.new or any(isinstance(step, str) for step in change.below):
            raise EditRefused("A sheet holds a list of entries, and nothing else.")
        order = change.order(len(sheet.data))
        for index, each in change.below.items():
            if not each.removed:
                old = sheet.data[int(index)]
                row = sheet.row_numbers[int(index)]
                result.cells[row] = self._cells(int(index), old, each.applied(old))
        if change.rearranges:
            result.moved = {sheet.row_numbers[index] for index in change.moved}
            result.order = [
                self._cells(None, {}, each.value)
                if isinstance(each, New)
                else sheet.row_numbers[each]
                for each in order
            ]
        for heading, name in headings.items():
            for number in self._headed(heading):
                if name is None:
                    result.removed_columns.add(number)
                else:
                    result.cells.setdefault(sheet.header, {})[number] = name
        return result

    def _headed(self, heading: str) -> list[int]:
        cells = enumerate(self._sheet.grid.rows[self._sheet.header], 1)
        typed = [number for number, cell in cells if cell.strip() == heading.strip()]
        return typed or [number for path, number in self._numbers.items() if path[0] == heading]

    def _cells(self, index: int | None, old: dict[str, Any], new: Any) -> Cells:
        if not isinstance(new, dict) or not new:
            raise EditRefused("A row of a sheet needs at least one key with a value.")
        before, after = dict(self._flat(index, old, old)), dict(self._flat(index, old, new))
        row = 0 if index is None else self._sheet.row_numbers[index]
        cells = {}
        for path in before | after:
            was, value = before.get(path), after.get(path)
            if not same(loosely(was), loosely(value)):
                number = self._number(path, value)
                typed = self._sheet.grid.text((row, number))
                cells[number] = _retyped(typed, was, value, self._columns[number])
        return cells

    def _flat(
        self, index: int | None, old: dict[str, Any], entry: dict[str, Any]
    ) -> Iterator[tuple[KeyPath, Any]]:
        """Yields each value with its column, where a lead has numbered columns of its own."""
        for key, value in entry.items():
            shape = self._sheet.entry.fields.get(key)
            slots = [
                slot
                for n in range(len(as_list(old.get(key))))
                if (slot := self._sheet.slots.get((index or 0, key, n))) is not None
            ]
            is_nested = shape and (shape.entries or slots)
            if not is_nested or ((key,) in self._numbers and not slots):
                yield (key,), value
                continue
            items = as_list(value)
            slots += [max(slots, default=0) + n + 1 for n in range(len(items) - len(slots))]
            for slot, item in zip(slots, items, strict=False):
                if not isinstance(item, dict):
                    raise EditRefused(f"Each item of `{key}` needs keys.")
                yield from (((key, slot, name), each) for name, each in item.items())

    def _number(self, path: KeyPath, value: Any) -> int:
        """Returns the number of a key's column, which is added if the sheet lacks it."""
        if path not in self._numbers:
            in_yaml = is_private(str(path[-1])) and not isinstance(value, str)
            heading = Column(path, ANYTHING, in_yaml).heading
            column = column_for(heading, self._sheet.entry)
            if column is None:
                raise EditRefused(f"A sheet of this kind cannot have a column `{heading}`.")
            width = self._change.width or max(map(len, self._sheet.grid.rows.values()))
            number = self._change.width = self._numbers[path] = width + 1
            self._columns[number] = column
            self._change.cells.setdefault(self._sheet.header, {})[number] = heading
        return self._numbers[path]


def _retyped(typed: str, old: Any, new: Any, column: Column) -> str:
    """Keeps a cell's own separators and brackets if only some of its words change."""
    if loosely(new) is None:
        return ""
    before, after = list(_words(old)), list(_words(new))
    gaps = "(.*?)".join(["", *map(re.escape, before), ""])
    if before and len(before) == len(after) < 50 and (match := re.fullmatch(gaps, typed, re.S)):
        kept = "".join(gap + word for gap, word in zip(match.groups(), [*after, ""], strict=True))
        if _reads_as(kept, new, column):
            return kept
    text = cell_text(new, column)
    return text if _reads_as(text, new, column) else cell_text(new, Column((), ANYTHING, True))


def _reads_as(text: str, value: Any, column: Column) -> bool:
    try:
        return same(loosely(read_cell(text.strip(), column)), loosely(value))
    except Invalid:
        return False


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif value:
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words(each)


def loosely(value: Any) -> Any:
    """A cell cannot tell an empty value from none, nor a list of one from its item."""
    if isinstance(value, dict):
        value = {key: kept for key, each in value.items() if (kept := loosely(each))}
    elif isinstance(value, list):
        value = loosely(value[0]) if len(value) == 1 else list(map(loosely, value))
    return value or None
