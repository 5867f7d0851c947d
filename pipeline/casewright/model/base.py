"""The keys that every case has."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from casewright.model.design import Design
from casewright.model.details import Credits, Minutes, Players
from casewright.model.entry import Entry
from casewright.model.invalid import Invalid
from casewright.model.scalars import Count, Flag, Text, read_whole
from casewright.model.translatable import Translate
from casewright.model.words import LANGUAGE_SCHEMA, Language, read_language

FORMAT = 1

LanguageTag = Annotated[Language, BeforeValidator(read_language), WithJsonSchema(LANGUAGE_SCHEMA)]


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
    subtitle: Text | None = Field(None, description="A line below the title on covers.")
    language: LanguageTag = Field(
        "en", description="The language of the text and of all labels, such as de or pt-BR."
    )
    author: Text | None = Field(None, description="Who wrote it.")
    licence: Text | None = Field(None, description="The terms on which others may use it.")
    version: Annotated[Text | None, Translate.NEVER] = Field(
        None, description="Which release of the game this is, such as 1.2."
    )
    credits: Credits = Field(
        default_factory=list, description="Who else had a part in it, one line each."
    )
    players: Players | None = Field(None, description="How many can play: 4, 1-6 or 2+.")
    playing_time: Minutes | None = Field(
        None, description="How many minutes a game takes at the table: 45, 60-90 or 120+."
    )
    content_note: Text | None = Field(
        None, description="What players may want to know beforehand. It must spoil nothing."
    )
    draft: Flag = Field(
        False, description="Unfinished: its gaps are only warnings, and its pages are marked."
    )
    design: Annotated[Design | None, Translate.NEVER] = Field(
        None, description="Its look, colours, fonts and art."
    )
