"""The city on its own: districts, addresses on the map, experts."""

from collections.abc import Iterator
from itertools import product

from casewright.diagnostics import Finding, KeyPath, Missing, Related
from casewright.diagnostics.lints import LIMIT, MISREAD_TEXT
from casewright.diagnostics.wording import counted, listed, quoted
from casewright.games.chicago.addresses import Address
from casewright.games.chicago.checks.map_names import unplaced_names
from casewright.games.chicago.lints import (
    ADDRESS_OFF_MAP,
    EMPTY_DIRECTORY,
    EXPERT_SHARES_ADDRESS,
    UNPLACED_HOUSE,
)
from casewright.games.chicago.resolved import City, OwnMap
from casewright.model.duplicates import duplicates
from casewright.model.prose import links_in

MOST_HOUSES = 50_000
_ADDRESSES_NAMED = 8
# The least that a printed house number takes of a map, in percent.
_PIN_SIZE = (3.0, 1.5)


class Houses:
    """Which addresses a city has."""

    def __init__(self, city: City) -> None:
        self._at = city.path
        # Of two districts with one letter, the larger counts, so that the addresses of both fit.
        by_size = sorted(enumerate(city.districts), key=lambda each: each[1].houses)
        self._districts = {each.letter: (index, each) for index, each in by_size}
        self._has_doubled_letter = len(self._districts) < len(city.districts)

    def __contains__(self, address: Address) -> bool:
        letter, number = address.letter, address.number
        return letter in self._districts and 1 <= number <= self._districts[letter][1].houses

    def off_map(
        self, address: Address, path: KeyPath, within: tuple[int, int] | None = None
    ) -> Iterator[Finding]:
        if address in self:
            return
        letter, number = address.letter, address.number
        if letter not in self._districts:
            if self._has_doubled_letter:  # That error is reported, and may be the missing letter.
                return
            yield Finding(
                ADDRESS_OFF_MAP,
                path,
                f"{address} is not on the map: the city has no district {letter}.",
                f"Use {listed(sorted(self._districts), 'or')}, or add the district.",
                within=within,
                missing=Missing(letter, ((*self._at, "districts", "*", "letter"),)),
            )
            return
        index, district = self._districts[letter]
        houses = (*self._at, "districts", index, "houses")
        yield Finding(
            ADDRESS_OFF_MAP,
            path,
            f"{address} is not on the map: {district.name} has no house {number}.",
            f"Choose an address from {letter}1 to {letter}{district.houses}.",
            (Related(houses, f"{district.name} has {counted(district.houses, 'house')}"),),
            within=within,
            relies_on=(houses,),
        )


def can_be_drawn(city: City) -> bool:
    sizes = [district.houses for district in city.districts]
    return min(sizes) > 0 and sum(sizes) <= MOST_HOUSES


def check_city(city: City) -> Iterator[Finding]:
    at = city.path
    letters = [((*at, "districts", i, "letter"), each) for i, each in enumerate(city.letters)]
    yield from duplicates("The district letter {}", letters, "Give each district its own letter.")
    if (total := sum(district.houses for district in city.districts)) > MOST_HOUSES:
        message = f"This city has {total:,} houses; a map can have at most {MOST_HOUSES:,}."
        hint = "Lower `houses`. Several entries may share one address."
        yield Finding(
            LIMIT, (*at, "districts"), message, hint, on_key=True, relies_on=((*at, "districts"),)
        )
    houses = Houses(city)
    for listing in city.listings:
        yield from houses.off_map(listing.address, (*listing.path, "address"))
    for named in city.map_names:
        for index, address in enumerate(named.at):
            yield from houses.off_map(address, (*named.path, "at", index))
    if can_be_drawn(city):
        yield from unplaced_names(city)
    if not city.directory:
        message = "The directory is empty, so players have nobody to look up."
        hint = "List the residents and organisations, each with a `name` and an `address`."
        yield Finding(EMPTY_DIRECTORY, (*at, "directory"), message, hint)
    yield from _links_about_experts(city)
    yield from _experts_with_company(city)
    yield from _own_map(city, houses)


def _links_about_experts(city: City) -> Iterator[Finding]:
    for expert in city.experts:
        for link in links_in(expert.about or ""):
            yield Finding(
                MISREAD_TEXT,
                (*expert.path, "about"),
                "An expert's `about` has no links, so this prints with its brackets.",
                "Write the words without brackets, and put the link in the expert's article.",
                within=(link.start, link.end),
            )


def _experts_with_company(city: City) -> Iterator[Finding]:
    names = {(expert.name, expert.address) for expert in city.experts}
    others = {
        listing.address: listing
        for listing in (*city.directory, *city.landmarks)
        if (listing.name, listing.address) not in names
    }
    for expert in city.experts:
        if expert.address in others:
            other = others[expert.address]
            theirs = (*other.path, "address")
            yield Finding(
                EXPERT_SHARES_ADDRESS,
                (*expert.path, "address"),
                f"The expert {quoted(expert.name)} shares {expert.address} with "
                f"{quoted(other.name)}, whom a Journalist therefore cannot visit.",
                "Move one of them to another house.",
                (Related(theirs, "also at this address"),),
                relies_on=(theirs,),
            )


def _own_map(city: City, houses: Houses) -> Iterator[Finding]:
    if city.map is None:
        return
    path = (*city.map.path, "houses")
    placed = [((*path, i, "address"), house.address) for i, house in enumerate(city.map.houses)]
    yield from duplicates("On the map, {}", placed, "Keep one position for each address.")
    for place, address in placed:
        yield from houses.off_map(address, place)
    yield from _covered_pins(city.map, path)
    in_use = {listing.address for listing in city.listings if listing.address in houses}
    if unplaced := sorted(
        in_use - {address for _, address in placed}, key=lambda address: address.in_order
    ):
        more = len(unplaced) - _ADDRESSES_NAMED
        named = [*unplaced[:_ADDRESSES_NAMED], *([f"{more} more"] if more > 0 else [])]
        yield Finding(
            UNPLACED_HOUSE,
            path,
            f"Players cannot find {listed(named)} on your map.",
            f"Add a line such as `- {{address: {unplaced[0]}, x: 40, y: 25}}` for each.",
            on_key=True,
            relies_on=((*path, "*", "address"),),
        )


def _covered_pins(own: OwnMap, path: KeyPath) -> Iterator[Finding]:
    width, height = _PIN_SIZE
    # Two pins in one cell always overlap, so a cell holds one.
    cells: dict[tuple[int, int], int] = {}
    for index, house in enumerate(own.houses):
        column, row = int(house.x / width), int(house.y / height)
        around = product(range(column - 1, column + 2), range(row - 1, row + 2))
        for other in (cells[cell] for cell in around if cell in cells):
            under = own.houses[other]
            is_close = abs(under.x - house.x) < width and abs(under.y - house.y) < height
            if is_close and under.address != house.address:
                yield Finding(
                    UNPLACED_HOUSE,
                    (*path, index),
                    f"On your map, the number {house.address} covers {under.address}.",
                    f"Set them {width:g} apart in `x`, or {height:g} in `y`.",
                    (Related((*path, other), "hidden"),),
                    relies_on=tuple((*path, at, key) for at in (index, other) for key in "xy"),
                )
                break
        cells.setdefault((column, row), index)
