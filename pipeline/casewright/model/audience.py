"""Which of an author's texts players read, and an edition therefore translates."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import get_args

from pydantic import BaseModel, BeforeValidator

from casewright.model.scalars import InProject, read_text


class Audience(Enum):
    """Marks a field. One of type `Text` or `Prose` is for players unless it is marked otherwise."""

    PLAYERS = "players"
    # A heading that entries share, so that equal texts get one translation.
    PLAYERS_SHARED = "players, shared"
    AUTHOR = "author"


@cache
def audiences(model: type[BaseModel]) -> dict[str, Audience | None]:
    """Give each field's audience. It is None for a field that holds no text of its own."""
    found: dict[str, Audience | None] = {}
    for name, field in model.model_fields.items():
        parts = [*field.metadata, *annotation_parts(field.annotation)]
        is_text = any(isinstance(e, BeforeValidator) and e.func is read_text for e in parts)
        is_path = any(isinstance(each, InProject) for each in parts)
        usual = Audience.AUTHOR if is_path else Audience.PLAYERS if is_text else None
        found[name] = next((each for each in parts if isinstance(each, Audience)), usual)
    return found


def annotation_parts(annotation: object) -> Iterator[object]:
    yield annotation
    for argument in get_args(annotation):
        yield from annotation_parts(argument)
