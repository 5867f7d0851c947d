"""What a writer wants to know of a house: where it stands, who is there, and who uses it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from casewright.diagnostics.wording import quoted
from casewright.errors import CasewrightError
from casewright.games.chicago.addresses import Address, address_in
from casewright.games.chicago.checks.city import Houses
from casewright.games.chicago.neighbourhood import Neighbourhood
from casewright.games.chicago.resolved import City, Mission


@dataclass(frozen=True)
class HouseFacts:
    address: str
    district: str
    street: str | None
    # The avenue along its side.
    corner: str | None
    # Addresses under next_door, across_avenue, opposite and behind, or on an own map, nearby.
    neighbours: Mapping[str, Sequence[str]]
    # The names in the city's directory, and then in the missions' own.
    listed: Sequence[str]
    # The titles of the missions that have an article, an entry, a link or a dead end here.
    used_by: Sequence[str]
    free: bool


class CityHouses:
    """The houses of a city in which these missions are set."""

    def __init__(self, city: City, missions: Sequence[Mission]) -> None:
        self._city = city
        self._neighbourhood = Neighbourhood(city)
        self._listed: dict[str, list[str]] = {}
        self._used_by: dict[str, list[str]] = {}
        for listing in (*city.listings, *(one for each in missions for one in each.directory)):
            self._listed.setdefault(listing.address, []).append(listing.name)
        for mission in missions:
            for address in set(_addresses_in(mission)):
                self._used_by.setdefault(address, []).append(mission.title)

    def free(self) -> list[Address]:
        """The houses in which nobody is listed, and that no mission uses."""
        return list(filter(self._is_free, self._neighbourhood.addresses()))

    def look_up(self, typed: str) -> list[HouseFacts]:
        """The house at an address, or those of a name. Raises CasewrightError if there is none."""
        address = address_in(typed, self._city.letters)
        named = [listing.address for listing in self._city.find(typed)]
        named += [Address(at) for at, names in self._listed.items() if typed in names]
        if address and (address in Houses(self._city) or not named):
            return [self._facts(address)]
        if not named:
            raise CasewrightError(
                f"{quoted(typed)} is neither an address nor a name in the directory."
            )
        return [self._facts(each) for each in dict.fromkeys(named)]

    def _facts(self, address: Address) -> HouseFacts:
        for finding in Houses(self._city).off_map(address, ()):
            raise CasewrightError(f"{finding.message} {finding.hint}")
        district = next(each for each in self._city.districts if each.letter == address.letter)
        return HouseFacts(
            address,
            district.name,
            *self._neighbourhood.streets(address),
            self._neighbourhood.neighbours(address),
            self._listed.get(address, []),
            self._used_by.get(address, []),
            self._is_free(address),
        )

    def _is_free(self, address: Address) -> bool:
        return address not in self._listed and address not in self._used_by


def _addresses_in(mission: Mission) -> Iterator[str]:
    yield from (article.address for article in mission.articles)
    yield from (listing.address for listing in mission.directory)
    yield from mission.dead_ends
    for reading in mission.readings:
        targets = (link.target.ref for link in reading.links)
        yield from (target for target in targets if isinstance(target, Address))
