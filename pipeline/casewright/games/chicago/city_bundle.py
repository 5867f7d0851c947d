"""A city as it stands in a bundle: districts, sorted directory and map."""

from pydantic import Field

from casewright.bundles.base import Bundler, Part, Prose, optional
from casewright.games.chicago import city as model
from casewright.model.words import Language, fold


class District(Part):
    """A part of the city with house numbers of its own."""

    letter: str = Field(description="The letter that its addresses start with.")
    name: str = Field(description="Its name.")
    houses: int = Field(description="Its house numbers run from 1 to this.")


class Listing(Part):
    """An entry of the directory."""

    name: str = Field(description="The name that players look up.")
    address: str = Field(description="A district's letter and a house number, such as W26.")
    listed_as: str | None = optional("The name as the directory prints it, if that differs.")
    category: str | None = optional("The heading that an organisation is under.")
    aliases: list[str] = optional("Other names that the story uses for it. Never printed.", [])


class Expert(Part):
    """An adviser whom Interns and Reporters know from the start, and Journalists may not visit."""

    name: str = Field(description="Their name.")
    address: str = Field(description="Where they are.")
    about: Prose | None = optional("What they can help with.")


class City(Part):
    """A city."""

    title: str = Field(description="Its name.")
    districts: list[District] = Field(description="The districts, in the order of the books.")
    directory: list[Listing] = Field(
        description="Residents, then organisations by category, as printed. Experts are included."
    )
    experts: list[Expert] = Field(description="The advisers.")


def city_part(city: model.City, language: Language, bundler: Bundler) -> City:
    listings = sorted(
        (entry for _, entry in city.listings()),
        key=lambda entry: (fold(entry.category or ""), fold(entry.sort_as or entry.name)),
    )
    return City(
        title=city.title,
        districts=[
            District(letter=district.letter, name=district.name, houses=district.houses)
            for district in city.districts
        ],
        directory=[
            Listing(
                name=entry.name,
                address=entry.address,
                listed_as=entry.sort_as,
                category=entry.category,
                aliases=entry.aliases,
            )
            for entry in listings
        ],
        experts=[
            Expert(
                name=expert.name,
                address=expert.address,
                about=bundler.prose(expert.about) if expert.about else None,
            )
            for expert in city.experts
        ],
    )
