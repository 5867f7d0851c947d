"""Casting the starter mission from a city's own people and houses."""

import json
import re
from collections.abc import Iterator

from casewright.errors import CasewrightError
from casewright.games.chicago.addresses import Address, as_address, as_handout
from casewright.games.chicago.resolved import City, Listing

_MARKUP = re.compile(r"[\\*\[\]|]")


def cast_mission(city: City) -> dict[str, object]:
    """The values of the blanks in the starter missions."""
    experts = list(dict.fromkeys(expert.address for expert in city.experts))
    parts: dict[str, Listing] = {}
    for listing in sorted(_linkable(city), key=lambda each: each.category is not None):
        if listing.address not in experts and len(parts) < 2:
            parts.setdefault(listing.address, listing)
    hideout = _hideout(city, {*experts, *parts})
    if len(parts) < 2 or hideout is None:
        raise CasewrightError(
            f"{city.title} is too small for the starter mission. Besides the experts, it needs "
            "two entries with names and addresses of their own, and a third house."
        )
    letter, number = hideout.letter, hideout.number
    district = next(each.name for each in city.districts if each.letter == letter)
    district = _MARKUP.sub(r"\\\g<0>", " ".join(district.split()))
    owner, witness = map(_part, parts.values())
    return {
        "owner": owner,
        "witness": witness,
        "experts": experts,
        "hideout": {"address": hideout, "number": number, "district": district},
    }


def _linkable(city: City) -> Iterator[Listing]:
    """The entries that a link to their plain name leads to."""
    for listing in city.directory:
        name = listing.name
        special = _MARKUP.search(name) or name[0] == "?" or as_address(name) or as_handout(name)
        if not special and len({each.address for each in city.find(name)}) == 1:
            yield listing


def _hideout(city: City, taken: set[str]) -> Address | None:
    """A house on the map, and one that nobody is listed at if there is any."""
    if city.map:
        houses = [house.address for house in city.map.houses]
    else:
        districts = reversed(city.districts)
        houses = [
            Address(f"{each.letter}{n}") for each in districts for n in range(each.houses, 0, -1)
        ]
    listed = {listing.address for listing in city.listings}
    return min(
        (each for each in houses if each not in taken), key=listed.__contains__, default=None
    )


def _part(listing: Listing) -> dict[str, str]:
    name = " ".join(listing.name.split())
    quoted = json.dumps(name, ensure_ascii=False)
    return {"address": listing.address, "name": quoted, "link": f"[[{name}]]"}
