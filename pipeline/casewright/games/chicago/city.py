"""The format of a Chicago city: districts, directory and experts."""

import re
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from casewright.diagnostics.wording import quoted
from casewright.games.chicago.addresses import AddressText, DistrictLetter
from casewright.model.base import CaseModel
from casewright.model.entry import Entry
from casewright.model.invalid import Invalid
from casewright.model.scalars import (
    Flag,
    FromFile,
    ImagePath,
    Many,
    Positive,
    Prose,
    Some,
    StandIn,
    Text,
    bare,
    read_text,
)
from casewright.model.schema_forms import AlsoTyped
from casewright.model.translatable import Translate
from casewright.model.words import TRUTH


def _read_percent(typed: object) -> float:
    match = re.fullmatch(r"(-?[0-9]{1,9}(?:[.,][0-9]+)?)\s*%?", bare(typed))
    if not match:
        raise Invalid(f"{quoted(typed)} is not a percentage.", "Write it like 40 or 12.5.")
    return float(match[1].replace(",", "."))


Percent = Annotated[
    float,
    Field(ge=0, le=100),
    BeforeValidator(_read_percent),
    AlsoTyped("string", pattern="^[0-9]+([.,][0-9]+)? ?%?$"),
]


Category = Annotated[Text, Translate.ONCE_PER_TEXT]


class District(Entry):
    """A part of the city with house numbers of its own."""

    letter: DistrictLetter = Field(description="The one to three letters that start its addresses.")
    name: Text = Field(description="Its name on the map.")
    houses: Annotated[Positive, StandIn("100")] = Field(
        description="Its house numbers run from 1 to this."
    )


class Listing(Entry):
    """A resident or, with a category, an organisation."""

    noun: ClassVar[str] = "directory entry"

    name: Text = Field(description="The name that players look up.")
    address: AddressText = Field(description="A district's letter and a house number, such as W26.")
    category: Category | None = Field(
        None, description="The heading that an organisation is under."
    )
    sort_as: Text | None = Field(None, description="The name as listed, such as `Mabry, Ruth`.")
    aliases: Many[Text] = Field(default_factory=list, description="Other names for it in links.")


class Expert(Listing):
    """An adviser whose address Interns and Reporters know from the start."""

    about: Prose | None = Field(None, description="What they can help with.")


class Landmark(Listing):
    """A place that the map marks with a star and names in its key."""

    noun: ClassVar[str] = "landmark"

    category: Category | None = Field(
        None, description="Its heading, if not that of the landmarks."
    )


class MapName(Entry):
    """The author's name for a street, an avenue or a park of the generated map."""

    noun: ClassVar[str] = "name on the map"

    name: Text = Field(description="The name, as printed.")
    at: Many[AddressText] = Field(
        default_factory=list,
        description="Houses on this street, or nearest to this avenue or park. "
        "Left out, it goes to any that you have not named.",
    )


def _read_map_name(typed: object) -> object:
    return {"name": typed} if isinstance(typed, str | int | float) else typed


def _read_lake(typed: object) -> bool | str:
    text = read_text(typed)
    truth = _as_truth(text)
    return text if truth is None else truth


def _check_river(name: str) -> str:
    if _as_truth(name) is not None:
        raise Invalid(
            f"The map always has a river, and would print {quoted(name)} as its name.",
            "Write the river's name, or remove `river`.",
        )
    return name


def _as_truth(text: str) -> bool | None:
    return False if text.lower() == "none" else TRUTH.get(text)


MapNames = Many[Annotated[MapName, BeforeValidator(_read_map_name, MapName | str)]]
Lake = Annotated[
    bool | str,
    BeforeValidator(_read_lake),
    Translate.ALWAYS,
    WithJsonSchema({"type": ["string", "number", "boolean"], "minLength": 1}),
]


class MapHouse(Entry):
    """Where a house lies on the author's map."""

    noun: ClassVar[str] = "house on the map"

    address: AddressText = Field(description="The house's address.")
    x: Percent = Field(description="Its distance from the left edge, in percent of the width.")
    y: Percent = Field(description="Its distance from the top edge, in percent of the height.")


class OwnMap(Entry):
    """The author's own map, in place of a generated one."""

    noun: ClassVar[str] = "map"

    image: ImagePath = Field(description="A PNG, JPEG, GIF, WebP or SVG file.")
    houses: Annotated[Many[MapHouse], FromFile()] = Field(
        description="Where the houses lie, or a file that lists them."
    )


class City(CaseModel):
    """A city, as it stands inside a mission."""

    kind: Literal["chicago-city"] = Field("chicago-city", description="What this mapping is.")
    districts: Some[District] = Field(description="The districts, in the order of the books.")
    directory: Annotated[Many[Listing], FromFile()] = Field(
        description="Residents and organisations, or a file that lists them."
    )
    experts: Many[Expert] = Field(
        default_factory=list, description="Advisers. They count as directory entries."
    )
    landmarks: Many[Landmark] = Field(
        default_factory=list, description="Places starred on the map, and listed in the directory."
    )
    sort_without_article: Flag = Field(
        False, description="List a name such as The Anchor under A, as `Anchor, The`."
    )
    streets: MapNames = Field(
        default_factory=list, description="Names for the streets, which run from west to east."
    )
    avenues: MapNames = Field(
        default_factory=list, description="Names for the avenues, which run from north to south."
    )
    parks: MapNames = Field(default_factory=list, description="Names for the parks.")
    river: Annotated[Text, AfterValidator(_check_river)] | None = Field(
        None, description="The river's name."
    )
    lake: Lake = Field(True, description="The lake's name, or `false` for a city without one.")
    railway: Flag = Field(True, description="Whether the map has a railway.")
    map: OwnMap | None = Field(None, description="Your own map. Left out, one is generated.")


class CityFile(City):
    """A city in a file of its own, which several missions can share."""

    noun: ClassVar[str] = "city"

    kind: Literal["chicago-city"] = Field(description="The game that this file is for.")
