"""The keys of a picture, and of a card or clue that may show something in place of a text."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    WrapValidator,
    field_validator,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from casewright.diagnostics.wording import quoted
from casewright.model.entry import Entry
from casewright.model.invalid import Invalid, NeedsKey
from casewright.model.scalars import ImagePath, LinkedProse, Text, UnlessKey, bare
from casewright.model.table import TableText
from casewright.model.words import Vocabulary

Fit = Literal["whole", "wide", "crop", "full"]

_FITS: Vocabulary[Fit] = Vocabulary("a way to fit a picture", "fit", get_args(Fit))
_POINT = r"([0-9]{1,3}) ?%?[ ,;]+([0-9]{1,3}) ?%?"
_SHOWN = ("image", "table")
_NO_TEXT = object()


def _read_focus(typed: object) -> tuple[int, int]:
    point = re.fullmatch(_POINT, bare(typed))
    if not point or max(map(int, point.groups())) > 100:
        raise Invalid(
            f"{quoted(typed)} is not a point in the picture.",
            "Write how many percent it lies from the left and from the top, such as 50 30.",
        )
    return int(point[1]), int(point[2])


Focus = Annotated[
    tuple[int, int],
    PlainValidator(_read_focus),
    WithJsonSchema({"type": "string", "pattern": f"^{_POINT}$"}),
]
TextUnlessShown = Annotated[
    LinkedProse,
    WrapValidator(lambda typed, check: "" if typed is _NO_TEXT else check(typed)),
    UnlessKey(_SHOWN),
]


class Pictured(Entry):
    """An entry that may have a picture."""

    image: ImagePath | None = Field(
        None, description="A PNG, JPEG, GIF, WebP or SVG file to print."
    )
    alt: Text | None = Field(
        None, description="What the picture shows, for players who cannot see it."
    )
    fit: Annotated[Fit, BeforeValidator(_FITS.read), _FITS] | None = Field(
        None,
        description="The picture stays whole, takes the card's width (wide), is cut to its window "
        "(crop) or covers the card (full).",
    )
    focus: Focus | None = Field(
        None, description="The point that cropping keeps, in percent from the left and top: 50 30."
    )

    @field_validator("alt", "fit", "focus", "caption", check_fields=False)
    @classmethod
    def _needs_image(cls, value: object, info: ValidationInfo) -> object:
        if value and info.data.get("image", True) is None:
            raise NeedsKey(
                f"`{info.field_name}` belongs to a picture, but there is no `image` here.",
                f"Add `image` with the picture's file, or remove `{info.field_name}`.",
                ("image",),
            )
        return value


class Illustrated(Pictured):
    """An entry that may have a picture with a caption."""

    caption: LinkedProse | None = Field(None, description="A line below the picture.")


class Exhibit(Illustrated):
    """A card or a clue. It needs a `text` only if it has neither a picture nor a table."""

    table: TableText | None = Field(
        None, description="A row on each line, with | between cells. A line of --- is a rule."
    )

    @model_validator(mode="before")
    @classmethod
    def _text_may_lack(cls, typed: object) -> object:
        if isinstance(typed, dict) and not typed.get("text") and any(map(typed.get, _SHOWN)):
            return typed | {"text": _NO_TEXT}
        return typed

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        written = super().__get_pydantic_json_schema__(schema, handler)
        own: dict[str, Any] = handler.resolve_ref_schema(written)
        own["required"] = [key for key in own["required"] if key != "text"]
        shown = {"anyOf": [{"required": [key]} for key in _SHOWN]}
        own["allOf"] = [{"if": shown, "else": {"required": ["text"]}}]
        return written
