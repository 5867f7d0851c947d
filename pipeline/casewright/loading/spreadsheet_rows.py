"""Entries as rows of text: the reverse of reading a sheet."""

import re
from collections.abc import Iterator
from typing import Any

from casewright.diagnostics import KeyPath
from casewright.loading.columns import Column
from casewright.loading.keys import own_keys
from casewright.loading.shapes import ANYTHING, Shape
from casewright.loading.writers import yaml_line
from casewright.model.scalars import tidy_text

_SHARED = ("notes", "ignore", "table", "image", "caption", "alt", "fit", "focus")


def as_rows(entries: list[dict[str, Any]], shape: Shape) -> list[list[str]]:
    """The header, then a row for each entry. Unused keys get a column too, to be filled in."""
    rows = [dict(_values(entry, shape)) for entry in entries]
    paths = {path for row in rows for path in row}
    paths |= {(key,) for key in own_keys(shape) if not shape.fields[key].entries}
    columns = []
    for path in sorted(paths, key=lambda path: _order(path, shape)):
        field = shape.at(path) or ANYTHING
        in_yaml = field.form == "anything" and not all(
            _is_plain(row.get(path, "-")) for row in rows
        )
        columns.append(Column(path, field, in_yaml))
    cells = [[cell_text(row.get(column.path), column) for column in columns] for row in rows]
    return [[column.heading for column in columns], *cells]


def _values(entry: dict[str, Any], shape: Shape) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in entry.items():
        field = shape.fields.get(key)
        if inner := field and field.entries:
            for slot, item in enumerate(value, 1):
                yield from (((key, slot, *path), each) for path, each in _values(item, inner))
        elif value or not (field and field.item):
            yield (key,), value


def _order(path: KeyPath, shape: Shape) -> list[tuple[int, str]]:
    order = []
    for depth, step in enumerate(path):
        keys = sorted((shape.at(path[:depth]) or shape).fields, key=_SHARED.__contains__)
        rank = step if isinstance(step, int) else keys.index(step) if step in keys else len(keys)
        order.append((rank, str(step)))
    return order


def _is_plain(value: object) -> bool:
    return (
        isinstance(value, str)
        and bool(value)
        and value == tidy_text(value)
        and value.replace("\n", "").isprintable()
    )


def cell_text(value: Any, column: Column) -> str:
    if value is None:
        return ""
    if column.in_yaml:
        return yaml_line(value)
    if isinstance(value, str):
        return tidy_text(value)
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        return yaml_line(value)
    items = [tidy_text(item) for item in value]
    if any(re.search(r"[,;\n\[\]]", item) for item in items):
        return yaml_line(items)
    return "; ".join(items)
