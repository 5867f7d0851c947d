"""Joins a case's files into one tree, checks its keys and makes its paths project-relative."""

import re
from pathlib import Path
from typing import Any

from casewright.diagnostics import KeyPath
from casewright.diagnostics.wording import UNWRITTEN
from casewright.loading.files import locate_file, mount_file, with_guess
from casewright.loading.misread_layout import report_joined_rows, report_misread_items
from casewright.loading.shapes import Shape, is_private
from casewright.loading.state import LoadState
from casewright.loading.unknown_keys import (
    report_key_in_text,
    report_unknown_key,
    report_unrelated_keys,
)
from casewright.source.document import Blank
from casewright.source.images import probe_image
from casewright.source.project import FileRefused
from casewright.source.yaml_document import YamlDocument

_SCALARS = ("text", "word")
# How Python keeps the bytes of a file name that are not UTF-8.
_UNDECODED = "[\udc80-\udcff]"


class IncludeReader:
    def __init__(self, state: LoadState, shape: Shape) -> None:
        self._state = state
        self._top = shape
        self._images: dict[tuple[str, Path], FileRefused | None] = {}

    def entry(self, typed: dict[str, Any], shape: Shape, path: KeyPath) -> dict[str, Any]:
        entry: dict[str, Any] = {}
        fields = shape.fields
        for key, value in typed.items():
            field = fields.get(key)
            if field is None:
                if is_private(key):
                    entry[key] = value
                elif meant := report_unknown_key(self._state, self._top, path, typed, key):
                    entry[meant] = self._value(value, fields[meant], (*path, meant))
            elif type(value) is str and field.form in _SCALARS and not field.in_project:
                entry[key] = value if value or field.required else None
                if ":" in value:
                    report_key_in_text(self._state, shape, (*path, key), typed, value)
                if value == UNWRITTEN and field.form == "text":
                    self._state.unwritten.append((*path, key))
                if field.is_table:
                    report_joined_rows(self._state, (*path, key), value)
            elif field.item and "draft" in typed and (value is None or isinstance(value, Blank)):
                entry[key] = []
            else:
                entry[key] = self._value(value, field, (*path, key))
        return entry

    def _value(self, typed: Any, shape: Shape, path: KeyPath) -> Any:
        if typed is None or shape.form == "anything":
            return typed
        if isinstance(typed, Blank):
            is_text = shape.form == "text" and not shape.in_project
            return str(typed) if is_text or isinstance(path[-1], int) else None
        if shape.from_file and isinstance(typed, str):
            if not typed.strip():
                return None
            is_readable = not self._state.is_damaged(path)
            typed = mount_file(self._state, typed, shape, path) if is_readable else None
            if typed is None:
                self._state.damaged.setdefault(path, None)
                return shape.stand_in()
        if shape.item:
            if shape.item.marked:
                report_misread_items(self._state, path, typed)
            items = typed if isinstance(typed, list) else [typed]
            return [self._value(each, shape.item, (*path, n)) for n, each in enumerate(items)]
        if shape.form == "entry" and isinstance(typed, dict):
            if typed.keys().isdisjoint(shape.fields) and report_unrelated_keys(
                self._state, shape, path, typed
            ):
                return None if isinstance(path[-1], int) else shape.stand_in()
            return self.entry(typed, shape, path)
        if shape.in_project and isinstance(typed, str):
            return self._path(typed, shape.in_project.image, path) if typed.strip() else None
        if shape.form == "text" and isinstance(typed, list):
            return self._lone_link(path) or typed
        if shape.form == "text" and typed == UNWRITTEN:
            self._state.unwritten.append(path)
        return typed

    def _lone_link(self, path: KeyPath) -> str | None:
        """To YAML, [[Anna]] is a list in a list."""
        mount, inner = self._state.source_map.resolve(path)
        typed = mount.document.typed(inner) if isinstance(mount.document, YamlDocument) else None
        return typed if typed and re.fullmatch(r"\[\[.*\]\]", typed) else None

    def _path(self, typed: str, is_image: bool, path: KeyPath) -> str:
        project = self._state.project
        name = project.relative(locate_file(self._state, typed, path))
        if re.search(_UNDECODED, name) and not re.search(_UNDECODED, typed):
            message = "The name of this file's folder is in an old encoding, so it cannot be used."
            self._state.report(path, message, "Rename the folder by typing its name again.")
            self._state.damaged.setdefault(path, None)
        if (
            is_image
            and not self._state.is_damaged(path)
            and (refused := self._refusal_of_image(name, path))
        ):
            self._state.report(path, refused.message, refused.hint, refused.rule)
            self._state.bad_images.append(path)
        return name

    def _refusal_of_image(self, name: str, path: KeyPath) -> FileRefused | None:
        project, holder = self._state.project, self._state.source_map.resolve(path)[0].file
        if (name, holder) not in self._images:
            try:
                probe_image(project, Path(name))
                self._images[name, holder] = None
            except FileRefused as refused:
                file = project.root / name
                self._images[name, holder] = with_guess(refused, project, holder, file)
        return self._images[name, holder]
