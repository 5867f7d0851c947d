"""Going through the values of a case, each with its path of keys."""

from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import BaseModel

from casewright.diagnostics import KeyPath
from casewright.model.annotations import Marker, annotation_parts, marker_of
from casewright.model.resolved import Entry


def marked_texts(
    entry: BaseModel, marker: type[Marker], path: KeyPath = ()
) -> Iterator[tuple[KeyPath, str, Marker]]:
    """Each text whose field is annotated with a `marker`, such as `Marked` or `InProject`."""
    wanted: type = marker
    for name, key, mark in _fields_towards(type(entry), wanted):
        value = getattr(entry, name)
        places: list[tuple[KeyPath, Any]] = [((*path, key), value)]
        if isinstance(value, list):
            places = [((*path, key, index), item) for index, item in enumerate(value)]
        for place, item in places:
            if isinstance(item, BaseModel):
                yield from marked_texts(item, marker, place)
            elif isinstance(item, str) and mark is not None:
                yield place, item, mark


def written_values(value: object) -> dict[str | int, Any]:
    """The values directly inside a part of a resolved case, by the keys that authors write."""
    if isinstance(value, BaseModel):
        infos = type(value).model_fields.items()
        kept = ((name, info) for name, info in infos if name not in ("notes", "ignore"))
        return {info.alias or name: getattr(value, name) for name, info in kept}
    if isinstance(value, Entry):
        keys = ((one.metadata.get("key", one.name), one.name) for one in fields(value))
        return {key: getattr(value, name) for key, name in keys if key}
    return dict(enumerate(value)) if isinstance(value, list | tuple) else {}


def texts_in(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Each text in a part of a resolved case, with its path of keys."""
    if isinstance(value, str):
        yield path, value
    for key, inner in written_values(value).items():
        yield from texts_in(inner, (*path, key))


@cache
def _fields_towards(model: type[BaseModel], marker: type) -> list[tuple[str, str, Any]]:
    """The fields that bear the marker or lead to one, so that long plain lists are skipped."""
    found = []
    for name, field in model.model_fields.items():
        parts = annotation_parts(field)
        mark: object = marker_of(field, marker)
        inner = [part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)]
        if mark is not None or any(_fields_towards(each, marker) for each in inner):
            found.append((name, field.alias or name, mark))
    return found
