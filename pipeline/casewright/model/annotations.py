"""Finds the markers that a model's field carries in its `Annotated` type."""

from collections.abc import Iterator
from typing import TypeVar, get_args

from pydantic.fields import FieldInfo

Marker = TypeVar("Marker")


def annotation_parts(field: FieldInfo) -> list[object]:
    """Lists the field's metadata, its type and all that is nested in that type."""
    return [*field.metadata, *_nested(field.annotation)]


def marker_of(field: FieldInfo, marker: type[Marker]) -> Marker | None:
    return next((part for part in annotation_parts(field) if isinstance(part, marker)), None)


def _nested(annotation: object) -> Iterator[object]:
    yield annotation
    for argument in get_args(annotation):
        yield from _nested(argument)
