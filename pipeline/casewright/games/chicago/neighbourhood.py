"""Where each house of a city stands, on a generated map or on the author's own."""

from math import dist

from casewright.games.chicago.addresses import Address
from casewright.games.chicago.citymap import draw_city
from casewright.games.chicago.citymap.surroundings import Surroundings
from casewright.games.chicago.resolved import City

# On the author's map, so many pins count as a house's neighbours, within this percentage of it.
_NEAREST_PINS, _PIN_REACH = 4, 15


class Neighbourhood:
    def __init__(self, city: City) -> None:
        self._city = city
        self._drawn = None if city.map else Surroundings(draw_city(city))
        self._pins = {one.address: (one.x, one.y) for one in city.map.houses} if city.map else {}

    def addresses(self) -> list[Address]:
        """The houses that players can find on the map, by district and number."""
        every = (
            Address(f"{district.letter}{number + 1}")
            for district in self._city.districts
            for number in range(district.houses)
        )
        return [address for address in every if self._drawn or address in self._pins]

    def streets(self, address: Address) -> tuple[str | None, str | None]:
        """The street that a house faces and the avenue at its side, where those have names."""
        if self._drawn is None:
            return None, None
        house = self._drawn.houses[address]
        corner = self._drawn.corner(house)
        return self._drawn.street(house).name or None, corner.name if corner else None

    def neighbours(self, address: Address) -> dict[str, list[str]]:
        """The addresses around a house, by where they lie from it."""
        if self._drawn is not None:
            house = self._drawn.houses.get(address)
            return self._drawn.neighbours(house) if house else {}
        if (here := self._pins.get(address)) is None:
            return {}
        others = sorted((dist(here, pin), each) for each, pin in self._pins.items() if pin != here)
        return {"nearby": [each for away, each in others[:_NEAREST_PINS] if away <= _PIN_REACH]}

    def around(self, address: Address) -> set[str]:
        return {each for side in self.neighbours(address).values() for each in side}
