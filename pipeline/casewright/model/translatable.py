"""Which fields of a case an edition translates."""

from enum import Enum, auto
from functools import cache

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from casewright.model.annotations import annotation_parts, marker_of
from casewright.model.scalars import InProject, is_text_reader


class Translate(Enum):
    """Marks a field. Without a mark, a `Text` or `Prose` is translated and a file's path is not."""

    ALWAYS = auto()
    # Equal texts get one translation, as a heading must that several entries share.
    ONCE_PER_TEXT = auto()
    NEVER = auto()


@cache
def translation_marks(model: type[BaseModel]) -> dict[str, Translate | None]:
    """Gives each field's mark. It is None for a field that holds no text of its own."""
    return {name: _mark(field) for name, field in model.model_fields.items()}


def _mark(field: FieldInfo) -> Translate | None:
    if mark := marker_of(field, Translate):
        return mark
    if marker_of(field, InProject):
        return Translate.NEVER
    return Translate.ALWAYS if any(map(is_text_reader, annotation_parts(field))) else None
