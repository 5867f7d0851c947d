"""The keys that every entry and every case has."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from casewright.model.invalid import Invalid
from casewright.model.scalars import Count, FilePath, Flag, ImagePath, Many, Text, read_whole
from casewright.model.words import LANGUAGES, Language

FORMAT = 1


class Entry(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        json_schema_extra={"patternProperties": {"^x-": {}}},
    )

    notes: Any = Field(None, description="Your own remarks. Never printed or bundled.")
    ignore: Many[Text] = Field(
        default_factory=list, description="Names of warnings to silence here."
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_and_private_keys(cls, typed: object) -> object:
        if not isinstance(typed, dict):
            return typed
        return {
            key: value
            for key, value in typed.items()
            if value is not None and not str(key).startswith("x-")
        }


class Illustrated(Entry):
    image: ImagePath | None = Field(
        None, description="A PNG, JPEG, GIF, WebP or SVG file to print."
    )


class Design(Entry):
    """Changes to the printed look."""

    stylesheet: FilePath | None = Field(None, description="A CSS file, applied after our own.")
    templates: FilePath | None = Field(
        None, description="A folder of Jinja templates that replace ours of the same name."
    )
    fonts: Many[FilePath] = Field(
        default_factory=list, description="Font files for characters that our fonts lack."
    )


class LengthRange(Entry):
    """The range that the shortest solve must stay in."""

    min: Count | None = Field(None, description="It takes at least this long.")
    max: Count | None = Field(None, description="It takes at most this long.")


def _read_format(typed: object) -> int:
    version = read_whole(typed)
    if version != FORMAT:
        raise Invalid(
            f"This Casewright reads format {FORMAT}, not format {version}.",
            f"Upgrade Casewright, or write `format: {FORMAT}`.",
        )
    return version


class CaseModel(Entry):
    """The top level of a case file."""

    kind: str = Field(description="The game that this file is for.")
    format: Annotated[Literal[1], BeforeValidator(_read_format)] = Field(
        1, description="The version of the case format. Left out, it means 1."
    )
    title: Text = Field(description="The title, as printed.")
    language: Annotated[Language, BeforeValidator(LANGUAGES.read), LANGUAGES] = Field(
        "en", description="The language of the text and of all printed labels."
    )
    author: Text | None = Field(None, description="Who wrote it.")
    licence: Text | None = Field(None, description="The terms on which others may use it.")
    draft: Flag = Field(
        False, description="Unfinished: its gaps are only warnings, and its pages are marked."
    )
    design: Design | None = Field(None, description="Your own stylesheet, templates or fonts.")
