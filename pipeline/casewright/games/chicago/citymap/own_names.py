"""Puts the author's names on streets, avenues and parks. Nothing but labels changes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import Literal

from casewright.games.chicago.citymap.shapes import (
    STREET_LETTERING,
    Area,
    CityMap,
    House,
    Label,
    Street,
    bounds,
    point,
)
from casewright.games.chicago.citymap.surroundings import Surroundings
from casewright.games.chicago.resolved import City, MapName

# A letter's average width, as a share of the type size.
_LETTER_WIDTH = 0.52
_SMALLEST_LETTERING = 1.6


@dataclass(frozen=True)
class Misfit:
    """A name that the map cannot show as its author wished."""

    name: MapName
    kind: str
    reason: Literal["none", "taken", "too-long"]
    # The index in `at` of the house that it is about.
    house: int | None = None
    # The name that has its place.
    rival: MapName | None = None


class OwnNames:
    def __init__(self, city: City, drawn: CityMap) -> None:
        self._drawn = drawn
        self._around = around = Surroundings(drawn)
        self._renamed: dict[Street | Area, tuple[MapName, House | None]] = {}
        self._misfits: list[Misfit] = []
        if not city.map_names:
            return
        # Names without a house go round the districts in the author's order, edge streets last.
        order = sorted(
            drawn.streets, key=lambda each: (not each.name, city.letters.index(each.district))
        )
        streets = [each for each in order if not each.is_avenue]
        avenues = [each for each in order if each.is_avenue]
        parks = sorted(drawn.parks, key=lambda each: each.label is None)
        self._hand_out("street", city.streets, streets, around.street)
        self._hand_out("avenue", city.avenues, avenues, around.avenue)
        self._hand_out("park", city.parks, parks, around.park)

    def named_map(self) -> CityMap:
        streets = tuple(map(self._street, self._drawn.streets))
        return replace(
            self._drawn, streets=streets, parks=tuple(map(self._park, self._drawn.parks))
        )

    def misfits(self) -> Iterator[Misfit]:
        yield from self._misfits
        for place, (name, _) in self._renamed.items():
            if isinstance(place, Area):
                kind, label = "park", self._park(place).label
            else:
                kind = "avenue" if place.is_avenue else "street"
                label = self._street(place).labels[0]
            if label and label.size < _SMALLEST_LETTERING:
                yield Misfit(name, kind, "too-long")

    def _hand_out(
        self,
        kind: str,
        names: Sequence[MapName],
        places: Sequence[Street | Area],
        place_at: Callable[[House], Street | Area | None],
    ) -> None:
        for name in names:
            for index, address in enumerate(name.at):
                if (house := self._around.houses.get(address)) is None:
                    continue
                if (place := place_at(house)) is None:
                    self._misfits.append(Misfit(name, kind, "none", index))
                elif (rival := self._renamed.setdefault(place, (name, house))[0]).name != name.name:
                    self._misfits.append(Misfit(name, kind, "taken", index, rival))
        free = (place for place in places if place not in self._renamed)
        for name in names:
            if name.at:
                continue
            if place := next(free, None):
                self._renamed[place] = name, None
            else:
                self._misfits.append(Misfit(name, kind, "none"))

    def _street(self, street: Street) -> Street:
        if street not in self._renamed:
            return street
        own, house = self._renamed[street]
        name = own.name
        if street.is_avenue:
            # Its generated name is beside a block. A longer one may reach over the crossings.
            size = _size(name, min(dist(*street.line) + 2, 30))
            labels = [replace(label, text=name, size=size) for label in street.labels]
            return replace(street, name=name, labels=tuple(labels))
        (west, y), (east, _) = street.line
        size = _size(name, east - west)
        half = _LETTER_WIDTH * size * len(name) / 2
        xs = [label.at[0] for label in street.labels] or [(west + east) / 2]
        if house:
            xs.remove(min(xs, key=lambda x: abs(x - house.door[0])))
            xs = [house.door[0], *(x for x in xs if abs(x - house.door[0]) > 4 * half)]
        labels = [Label(name, point(min(max(x, west + half), east - half), y), size) for x in xs]
        return replace(street, name=name, labels=tuple(labels))

    def _park(self, park: Area) -> Area:
        if park not in self._renamed:
            return park
        name = self._renamed[park][0].name
        _, top, _, bottom = bounds(park.outline)
        north_west, north_east, south_east, south_west = (x for x, _ in park.outline)
        west, east = (north_west + south_west) / 2, (north_east + south_east) / 2
        across, down = _size(name, east - west - 1), _size(name, bottom - top - 1)
        middle = point((west + east) / 2, (top + bottom) / 2)
        label = Label(name, middle, max(across, down), -90 if down > across else 0)
        return replace(park, label=label)


def _size(text: str, room: float) -> float:
    return round(min(STREET_LETTERING, room / (_LETTER_WIDTH * len(text))), 2)
