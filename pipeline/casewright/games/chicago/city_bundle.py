"""A city as it stands in a bundle: districts, sorted directory and map."""

from pydantic import Field

from casewright.bundles.base import Bundler, Part, Prose, optional
from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago import resolved
from casewright.games.chicago.directory_order import Line, order_directory
from casewright.games.chicago.map_bundle import Map, map_part


class District(Part):
    """A part of the city with house numbers of its own."""

    letter: str = Field(description="The one to three letters that start its addresses.")
    name: str = Field(description="Its name.")
    houses: int = Field(description="Its house numbers run from 1 to this.")


class Listing(Part):
    """An entry of the directory."""

    name: str = Field(description="The name that players look up.")
    address: str = Field(description="A district's letter and a house number, such as W26.")
    listed_as: str | None = optional("The name as the directory prints it, if that differs.")
    initial: str | None = optional("The letter that a resident is listed under.")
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
        description="Residents, then organisations by category, as printed. Experts, landmarks "
        "and a mission's own entries are included."
    )
    experts: list[Expert] = Field(description="The advisers, as printed.")
    map: Map = Field(description="Its map.")


def city_part(
    city: resolved.City,
    catalogue: Catalogue,
    bundler: Bundler,
    supplement: tuple[resolved.Listing, ...] = (),
) -> City:
    ordered = order_directory(city, catalogue, city.listings + supplement)
    residents = [
        _listing(line, initial=group.heading) for group in ordered.residents for line in group.lines
    ]
    organisations = [
        _listing(line, category=group.heading)
        for group in ordered.organisations
        for line in group.lines
    ]
    return City(
        title=city.title,
        districts=[
            District(letter=district.letter, name=district.name, houses=district.houses)
            for district in city.districts
        ],
        directory=residents + organisations,
        experts=[
            Expert(
                name=expert.name,
                address=expert.address,
                about=bundler.prose(expert.about) if expert.about else None,
            )
            for expert in ordered.experts
        ],
        map=map_part(city, catalogue, bundler),
    )


def _listing(line: Line, initial: str | None = None, category: str | None = None) -> Listing:
    entry = line.listing
    return Listing(
        name=entry.name,
        address=entry.address,
        listed_as=None if line.listed_as == entry.name else line.listed_as,
        initial=initial,
        category=category,
        aliases=line.aliases,
    )
