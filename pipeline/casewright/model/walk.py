"""Going through the values of a case, each with its path of keys."""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from casewright.diagnostics import KeyPath

Marker = TypeVar("Marker")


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


@cache
def _fields_towards(model: type[BaseModel], marker: type) -> list[tuple[str, str, Any]]:
    """The fields that bear the marker or lead to one, so that long plain lists are skipped."""
    fields = []
    for name, field in model.model_fields.items():
        parts = [*field.metadata, *_parts(field.annotation)]
        mark = next((part for part in parts if isinstance(part, marker)), None)
        inner = [part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)]
        if mark is not None or any(_fields_towards(each, marker) for each in inner):
            fields.append((name, field.alias or name, mark))
    return fields


def _parts(annotation: object) -> Iterator[object]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)
