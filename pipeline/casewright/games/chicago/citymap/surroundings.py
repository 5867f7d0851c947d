"""What lies around a house on a generated map."""

from functools import cached_property
from itertools import pairwise
from math import dist

from casewright.games.chicago.citymap.shapes import (
    STREET_WIDTH,
    Area,
    CityMap,
    House,
    Polygon,
    Street,
    bounds,
    distance_to_line,
)

# Houses of one row that are further apart than this have an avenue between them.
_WALL = 0.5
# Houses of two rows must share this much of their width to count as neighbours.
_LEAST_OVERLAP = 1.5


class Surroundings:
    def __init__(self, drawn: CityMap) -> None:
        self._drawn = drawn

    @cached_property
    def houses(self) -> dict[str, House]:
        return {house.address: house for house in self._drawn.houses}

    def street(self, house: House) -> Street:
        """The street that it faces."""
        streets = (each for each in self._streets(house) if not each.is_avenue)
        return min(streets, key=lambda each: abs(each.line[0][1] - house.door[1]))

    def avenue(self, house: House) -> Street | None:
        """The nearest avenue of its district."""
        avenues = (each for each in self._streets(house) if each.is_avenue)
        return min(avenues, key=lambda one: distance_to_line(house.centre, *one.line), default=None)

    def corner(self, house: House) -> Street | None:
        """The avenue that runs along its side."""
        avenue = self.avenue(house)
        if avenue is None or not avenue.line[0][1] < house.centre[1] < avenue.line[1][1]:
            return None
        gap = min(distance_to_line(corner, *avenue.line) for corner in house.outline)
        return avenue if gap < STREET_WIDTH else None

    def park(self, house: House) -> Area | None:
        """The nearest park."""

        def distance(park: Area) -> float:
            sides = pairwise((*park.outline, park.outline[0]))
            return min(distance_to_line(house.centre, *side) for side in sides)

        return min(self._drawn.parks, key=distance, default=None)

    def neighbours(self, house: House) -> dict[str, list[str]]:
        """The addresses next door, across an avenue, opposite and behind."""
        found: dict[str, list[str]] = {
            side: [] for side in ("next_door", "across_avenue", "opposite", "behind")
        }
        letter = _letter(house)
        district = next(each for each in self._drawn.districts if each.letter == letter)
        for other in district.houses:
            if other is not house and (side := _side(house, other)):
                found[side].append(other.address)
        return found

    def _streets(self, house: House) -> list[Street]:
        letter = _letter(house)
        return [street for street in self._drawn.streets if street.district == letter]


def _letter(house: House) -> str:
    return house.address.rstrip("0123456789")


def _side(house: House, other: House) -> str | None:
    if house.door[1] == other.door[1]:
        gap = min(dist(one, two) for one in house.outline[:2] for two in other.outline[:2])
        return "next_door" if gap < _WALL else "across_avenue" if gap < STREET_WIDTH + 2 else None
    if abs(house.door[1] - other.door[1]) < STREET_WIDTH + 2:
        return "opposite" if _overlap(house.outline[:2], other.outline[:2]) else None
    (_, top, _, bottom), (_, other_top, _, other_bottom) = map(
        bounds, (house.outline, other.outline)
    )
    back_to_back = max(top, other_top) - min(bottom, other_bottom) < 1
    return "behind" if back_to_back and _overlap(house.outline[2:], other.outline[2:]) else None


def _overlap(one: Polygon, other: Polygon) -> bool:
    (left, _, right, _), (other_left, _, other_right, _) = bounds(one), bounds(other)
    return min(right, other_right) - max(left, other_left) > _LEAST_OVERLAP
